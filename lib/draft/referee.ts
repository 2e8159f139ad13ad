import type { Side } from '@/lib/preset/preset';
import { chooseOnView, type Choice, type Moment } from './choose';
import { accept, refuse, type Decision } from './decision';
import { isOver, type Draft } from './draft';
import { openTurns } from './turn-order';
import { undoHazards } from './undo';
import { viewFor } from './view';

export const MAX_ADDED_SECONDS = 600;
export const MAX_REASON_LENGTH = 200;

export type RefereeAct =
  | { type: 'pause' }
  /** Runs the clock now, whether or not the captains are ready or even there. */
  | { type: 'resume' }
  | { type: 'add-time'; seconds: number }
  /** `of` is how many events the referee saw, so that a choice made meanwhile is not undone unseen. */
  | { type: 'undo'; keep: number; of: number; confirmed?: boolean }
  | ({ type: 'enter' } & Choice)
  | { type: 'reissue'; side: Side }
  | { type: 'abort'; reason?: string };

export interface RefereeRequest {
  tokenHash: string;
  act: RefereeAct;
  /** For a reissued seat. */
  invitationHash: string;
}

export function refereeName(draft: Draft, tokenHash: string): string | undefined {
  return draft.referees.find((referee) => referee.tokenHash === tokenHash)?.name;
}

/** Everything here is judged on the audience's view, so being a referee teaches nobody a hidden choice. */
export function actAsReferee(
  draft: Draft,
  { tokenHash, act, invitationHash }: RefereeRequest,
  moment: Moment,
): Decision {
  const by = refereeName(draft, tokenHash);
  if (by === undefined) return refuse('not-referee');
  if (isOver(draft)) return refuse('finished');
  const signed = { at: moment.now, by };

  switch (act.type) {
    case 'pause':
      return draft.held ? accept() : accept({ ...signed, type: 'paused' });
    case 'resume':
      return draft.clock.running ? accept() : accept({ ...signed, type: 'resumed' });
    case 'add-time':
      if (draft.clockRules.turnSeconds === null) return refuse('no-clock');
      if (draft.startedAt === null) return refuse('not-started');
      return accept({ ...signed, type: 'time-added', seconds: act.seconds });
    case 'undo':
      if (act.of !== draft.events.length) return refuse('moved-on');
      if (act.keep >= act.of) return refuse('nothing-to-undo');
      if (!act.confirmed && undoHazards(viewFor(draft, 'spectator'), act.keep).length > 0)
        return refuse('confirm-undo');
      return accept({ ...signed, type: 'undone', keep: act.keep });
    case 'enter': {
      if (draft.startedAt === null) return refuse('not-started');
      const turn = openTurns(draft).find(({ index, executor }) => index === act.turn && executor !== 'none');
      return turn ? chooseOnView(draft, 'spectator', turn, { ...act, by }, moment) : refuse('moved-on');
    }
    case 'reissue':
      if (act.side === draft.setup.bot) return refuse('seat-taken');
      return accept({ ...signed, type: 'reissued', side: act.side, invitationHash });
    case 'abort':
      return accept({ ...signed, type: 'aborted', reason: act.reason ?? '' });
  }
}
