import type { Preset, Side } from '@/lib/preset/preset';
import type { Clock, Draft, DraftEvent, Seat } from './draft';
import type { Method } from './log';
import type { Viewer } from './secrets';
import { isFinished } from './turn-order';

export type Phase = 'waiting' | 'running' | 'paused' | 'finished';

export type SeenSeat = Omit<Seat, 'tokenHash'>;

export type SeenEvent = { turn: number; offset: number } & (
  | { type: 'choice'; option: string; method: Method; /** Only this viewer sees it so far. */ hidden: boolean }
  | { type: 'masked' }
  | { type: 'control' }
);

/** A draft as one viewer may know it. */
export interface DraftView {
  id: string;
  viewer: Viewer;
  preset: Preset;
  presetId: string | null;
  seating: 'open' | 'reserved';
  fixedNames: boolean;
  private?: boolean;
  createdAt: number;
  seq: number;
  phase: Phase;
  startedAt: number | null;
  clock: Clock;
  seats: Record<Side, SeenSeat>;
  events: SeenEvent[];
}

/** The one door for secrets. Every field is named here, so nothing added to a draft gets out by accident. */
export function viewFor(draft: Draft, viewer: Viewer): DraftView {
  return {
    id: draft.id,
    viewer,
    preset: draft.preset,
    presetId: draft.presetId,
    seating: draft.setup.invitations ? 'reserved' : 'open',
    fixedNames: draft.setup.fixedNames !== null,
    private: draft.setup.private,
    createdAt: draft.createdAt,
    seq: draft.seq,
    phase: phaseOf(draft),
    startedAt: draft.startedAt,
    clock: draft.clock,
    seats: { host: seenSeat(draft.seats.host), guest: seenSeat(draft.seats.guest) },
    events: draft.events.map((event) => seenEvent(event, viewer)),
  };
}

function phaseOf(draft: Draft): Phase {
  if (isFinished(draft)) return 'finished';
  if (draft.clock.running) return 'running';
  return draft.startedAt === null ? 'waiting' : 'paused';
}

function seenSeat({ name, claims, present, ready }: Seat): SeenSeat {
  return { name, claims, present, ready };
}

function seenEvent(event: DraftEvent, viewer: Viewer): SeenEvent {
  const { turn, offset } = event;
  if (event.type === 'control') return { type: 'control', turn, offset };
  if (event.secret && event.secret.knownTo !== viewer) return { type: 'masked', turn, offset };
  return { type: 'choice', turn, offset, option: event.option, method: event.method, hidden: event.secret !== null };
}
