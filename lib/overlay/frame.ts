import type { DraftView } from '@/lib/draft/view';
import type { Round } from '@/lib/tournament/rounds';
import type { DraftKind, Rules } from '@/lib/tournament/rules';
import type { Game, Outcome, SeriesStatus } from '@/lib/tournament/series';
import type { Pair, Slot } from '@/lib/tournament/slot';

export const SUBJECT_KINDS = ['draft', 'match', 'tournament'] as const;

export interface Subject {
  kind: (typeof SUBJECT_KINDS)[number];
  id: string;
}

/** A client gives a `Subject` and its `delay` as the handshake's `auth`. The one event, `frame`, carries a `TimedFrame`. */
export const OVERLAY_NAMESPACE = '/overlay';

export const RESULTS = ['played', 'won', 'lost'] as const;
export type Result = (typeof RESULTS)[number];

export interface FrameMatch extends Pick<Rules, 'bestOf' | 'playAll' | 'firstMap'> {
  id: string;
  /** Null for a match on its own. */
  round: Round | null;
  status: SeriesStatus;
  /** Null until both sides are known. */
  names: Pair<string> | null;
  score: Pair<number>;
  games: Game[];
  outcome: Outcome | null;
}

export interface FrameBoard {
  /** Null for a bare draft, which may be of anything. */
  kind: DraftKind | null;
  /** The audience's view, with only those options that have been chosen. Null if there is no draft, or none yet. */
  view: DraftView | null;
  host: Slot;
}

/** All that an overlay shows at one moment. */
export interface Frame {
  title: string;
  champion: string | null;
  match: FrameMatch | null;
  boards: FrameBoard[];
  /** By turn: what the referee of a bare draft has marked. */
  marks: Record<number, Result>;
}

export interface TimedFrame {
  frame: Frame;
  /** The moment shown: the server's time less the delay. */
  at: number;
}

export const BLANK_FRAME: Frame = { title: '', champion: null, match: null, boards: [], marks: {} };

export function overlayPath({ kind, id }: Subject): string {
  return `/overlay/${kind}/${id}`;
}

/** The page that sets an overlay's look and gives its address. */
export function builderPath(subject: Subject): string {
  return `${overlayPath(subject)}/setup`;
}
