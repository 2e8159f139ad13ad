import type { Moment } from '@/lib/draft/choose';
import { refuse, type Decision } from '@/lib/draft/decision';
import type { Draft } from '@/lib/draft/draft';
import type { ClaimRequest } from '@/lib/draft/protocol';
import { claimSeat, returnToSeat, sideOfToken } from '@/lib/draft/seats';
import type { Viewer } from '@/lib/draft/secrets';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { hashToken } from '../tokens';
import type { Decide, LiveDraft } from './live-draft';

/** One connection's stay in a draft. Its side comes from a token, never from a message. Use one request at a time. */
export class Visit {
  private side: Side | undefined;

  constructor(
    private readonly live: LiveDraft,
    private readonly leave: () => void,
  ) {}

  get viewer(): Viewer {
    return this.side ?? 'spectator';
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

  async asCaptain(decide: (draft: Draft, side: Side, moment: Moment) => Decision): Promise<Decision> {
    const { side } = this;
    return side ? this.live.submit((draft, moment) => decide(draft, side, moment)) : refuse('not-seated');
  }

  /** A captain's clock stops as of `since`. */
  end(since = Date.now()): void {
    if (this.side) this.live.stand(this.side, since);
    this.leave();
  }

  private async sit(tokenHash: string, decide: Decide): Promise<Decision> {
    if (this.side) return refuse('already-seated');
    const { decision, side } = await this.live.sit(decide, (draft) => sideOfToken(draft, tokenHash));
    this.side = side;
    return decision;
  }
}
