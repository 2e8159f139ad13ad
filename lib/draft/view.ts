import type { ClockRules } from '@/lib/preset/clock';
import type { Preset, Side } from '@/lib/preset/preset';
import type { Clock } from './clock';
import { isOver, type Draft, type Seat } from './draft';
import type { Occasion } from './log';
import type { Note } from './notes';
import type { Phase } from './phase';
import { seenEvents, type Handover, type SeenEvent, type Viewer } from './secrets';
import { isFinished } from './turn-order';

export type { SeenEvent };

export interface SeenSeat extends Pick<Seat, 'name' | 'claims' | 'present' | 'ready'> {
  /** A link to take this seat is out, and has not been used. */
  invited: boolean;
}

/** What it takes to check a finished draft's draws. */
export interface Proof {
  seed: string;
  handovers: Handover[];
}

/** A draft as one viewer may know it. */
export interface DraftView {
  id: string;
  viewer: Viewer;
  preset: Preset;
  presetId: string | null;
  presetVersion: number | null;
  seating: 'open' | 'reserved' | 'managed';
  fixedNames: boolean;
  private?: boolean;
  /** Whether anyone has a referee's powers in it. */
  refereed: boolean;
  /** The seat that the server plays, in a practice draft. */
  bot: Side | null;
  /** The two names as they were given, if a coin toss chose the host. */
  toss: [string, string] | null;
  /** The names of the options that were taken out of the preset for this draft. */
  removed: string[];
  occasion: Occasion | null;
  clockRules: ClockRules;
  /** The hash of the seed of its random draws. Empty for an imported draft, which has neither seed nor proof. */
  commitment: string;
  createdAt: number;
  seq: number;
  phase: Phase;
  /** Paused by a referee, so that only a referee can resume it. */
  held: boolean;
  startedAt: number | null;
  endedAt: number | null;
  clock: Clock;
  /** What each side had left when the open turn began. */
  reserveMs: Record<Side, number>;
  seats: Record<Side, SeenSeat>;
  events: SeenEvent[];
  notes: Note[];
  /** Null until the draft is finished. An aborted one keeps its seed, which would give away its hidden draws. */
  proof: Proof | null;
}

/** The one door for secrets. Every field is named here, so nothing added to a draft gets out by accident. */
export function viewFor(draft: Draft, viewer: Viewer): DraftView {
  const { setup } = draft;
  const phase = phaseOf(draft);
  return {
    id: draft.id,
    viewer,
    preset: draft.preset,
    presetId: draft.presetId,
    presetVersion: draft.presetVersion ?? null,
    seating: seatingOf(draft),
    fixedNames: setup.fixedNames !== null,
    private: setup.private,
    refereed: setup.managed ?? setup.refereeHash !== undefined,
    bot: setup.bot ?? null,
    toss: setup.toss ?? null,
    removed: setup.removed ?? [],
    occasion: setup.occasion ?? null,
    clockRules: draft.clockRules,
    commitment: draft.commitment,
    createdAt: draft.createdAt,
    seq: draft.seq,
    phase,
    held: draft.held,
    startedAt: draft.startedAt,
    endedAt: isOver(draft) ? draft.lastEntryAt : null,
    clock: draft.clock,
    reserveMs: draft.reserveMs,
    seats: { host: seenSeat(draft.seats.host), guest: seenSeat(draft.seats.guest) },
    events: seenEvents(draft, viewer),
    notes: draft.notes,
    proof: phase === 'finished' && !setup.imported ? { seed: setup.seed, handovers: draft.handovers } : null,
  };
}

export function seatingOf({ setup }: Draft): DraftView['seating'] {
  if (setup.managed) return 'managed';
  return setup.invitations ? 'reserved' : 'open';
}

function phaseOf(draft: Draft): Phase {
  if (draft.aborted) return 'aborted';
  if (isFinished(draft)) return 'finished';
  if (draft.clock.running) return 'running';
  return draft.startedAt === null ? 'waiting' : 'paused';
}

function seenSeat({ name, claims, present, ready, invitations }: Seat): SeenSeat {
  return { name, claims, present, ready, invited: invitations.some(({ to, spent }) => to === 'seat' && !spent) };
}
