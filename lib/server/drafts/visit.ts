import type { Moment } from '@/lib/draft/choose';
import { refuse, type Decision } from '@/lib/draft/decision';
import type { Draft } from '@/lib/draft/draft';
import { withinLogLimits } from '@/lib/draft/log-limits';
import type { ClaimRequest } from '@/lib/draft/protocol';
import { actAsReferee, type RefereeAct } from '@/lib/draft/referee';
import { claimSeat, returnToSeat, sideOfToken } from '@/lib/draft/seats';
import type { Viewer } from '@/lib/draft/secrets';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { hashToken } from '../tokens';
import type { Sitter } from './attendance';
import type { Decide, LiveDraft } from './live-draft';

/** One connection's stay in a draft. Its side comes from a token, never from a message. Use one request at a time. */
export class Visit {
  /** Called when the seat is reissued or taken over, which makes this visitor a spectator again. */
  onUnseated = (): void => undefined;

  private sitter: Sitter | undefined;

  constructor(
    private readonly live: LiveDraft,
    private readonly leave: () => void,
  ) {}

  get viewer(): Viewer {
    return (this.sitter && this.live.sideOf(this.sitter)) ?? 'spectator';
  }

  get isOnTurn(): boolean {
    const { viewer } = this;
    return viewer !== 'spectator' && this.live.isTurnOf(viewer);
  }

  view(): DraftView {
    return this.live.view(this.viewer);
  }

  claim({ side, name, invitation, seatToken }: ClaimRequest & { seatToken: string }): Promise<Decision> {
    const tokenHash = hashToken(seatToken);
    const invitationHash = invitation === undefined ? undefined : hashToken(invitation);
    return this.sit(tokenHash, (draft, { now }) => claimSeat(draft, { side, name, tokenHash, invitationHash }, now));
  }

  resume(seatToken: string): Promise<Decision> {
    const tokenHash = hashToken(seatToken);
    return this.sit(tokenHash, (draft, { now }) => returnToSeat(draft, tokenHash, now));
  }

  asCaptain(decide: (draft: Draft, side: Side, moment: Moment) => Decision): Promise<Decision> {
    const { sitter } = this;
    if (!sitter) return Promise.resolve(refuse('not-seated'));
    return this.live.submit((draft, moment) => {
      const side = sideOfToken(draft, sitter.tokenHash);
      return side ? withinLogLimits(draft, decide(draft, side, moment)) : refuse('not-seated');
    });
  }

  isReferee(refereeToken: string): boolean {
    return this.live.hasReferee(hashToken(refereeToken));
  }

  /** `invitation` is what a reissued seat can be taken with. */
  asReferee(refereeToken: string, act: RefereeAct, invitation: string): Promise<Decision> {
    const request = { tokenHash: hashToken(refereeToken), act, invitationHash: hashToken(invitation) };
    return this.live.submit((draft, moment) => withinLogLimits(draft, actAsReferee(draft, request, moment)));
  }

  /** A captain's clock stops as of `since`. */
  end(since = Date.now()): void {
    if (this.sitter) this.live.stand(this.sitter, since);
    this.leave();
  }

  private async sit(tokenHash: string, decide: Decide): Promise<Decision> {
    if (this.viewer !== 'spectator') return refuse('already-seated');
    const sitter = { tokenHash, unseat: () => this.onUnseated() };
    const decision = await this.live.sit(sitter, decide);
    if (decision.ok) this.sitter = sitter;
    return decision;
  }
}
