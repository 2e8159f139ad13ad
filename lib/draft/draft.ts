import { DEFAULT_CLOCK, type ClockRules } from '@/lib/preset/clock';
import type { Preset, Side } from '@/lib/preset/preset';
import { fullReserves, turnMs, type Clock } from './clock';
import type { Method, Setup } from './log';
import { commitmentTo } from './lots';
import type { Note } from './notes';
import type { Handover } from './secrets';
import { isFinished } from './turn-order';

/** A one-use link: to take a seat, or to add a device to it. */
export interface Invitation {
  hash: string;
  to: 'seat' | 'device';
  spent: boolean;
}

export interface Seat {
  name: string | null;
  /** One for each of the captain's devices. */
  tokenHashes: string[];
  holder: string | null;
  invitations: Invitation[];
  /** More than one means that the seat has changed hands. */
  claims: number;
  /** How often a captain has come back to it. */
  returns: number;
  /** The server processes that its captain is connected to. */
  nodes: number[];
  present: boolean;
  ready: boolean;
}

export interface Referee {
  name: string;
  tokenHash: string;
  holder: string | null;
}

/** A finished turn. `offset` is in milliseconds since the start, and no two in a draft are ever equal. */
export type DraftEvent = { turn: number; offset: number } & (
  { type: 'choice'; option: string; method: Method; byReferee: boolean; reserveUsedMs: number } | { type: 'control' }
);

export interface DraftOrigin {
  id: string;
  preset: Preset;
  presetId: string | null;
  presetVersion?: number | null;
  setup: Setup;
  createdAt: number;
}

/** The whole truth about a draft, secrets included. Only `viewFor` turns it into something that may be shown. */
export interface Draft extends DraftOrigin {
  clockRules: ClockRules;
  commitment: string;
  /** How many entries have been applied. */
  seq: number;
  lastEntryAt: number;
  seats: Record<Side, Seat>;
  referees: Referee[];
  handovers: Handover[];
  events: DraftEvent[];
  /** The highest offset given out, which an undo does not lower. */
  lastOffset: number;
  notes: Note[];
  startedAt: number | null;
  /** When the open turn or pair began, or was resumed by a referee; null before the start. */
  turnBeganAt: number | null;
  clock: Clock;
  /** What each side had left when the open turn began. */
  reserveMs: Record<Side, number>;
  /** Paused by a referee, which stops server turns too. */
  held: boolean;
  aborted: boolean;
}

export function newDraft(origin: DraftOrigin): Draft {
  const { setup, preset } = origin;
  const clockRules = setup.clock ?? preset.clock ?? DEFAULT_CLOCK;
  return {
    ...origin,
    clockRules,
    commitment: setup.imported ? '' : commitmentTo(setup.seed),
    seq: 0,
    lastEntryAt: origin.createdAt,
    seats: { host: newSeat(setup, 'host'), guest: newSeat(setup, 'guest') },
    referees: setup.refereeHash ? [{ name: '', tokenHash: setup.refereeHash, holder: null }] : [],
    handovers: [],
    events: [],
    lastOffset: 0,
    notes: [],
    startedAt: null,
    turnBeganAt: null,
    clock: { running: false, leftMs: turnMs(clockRules) },
    reserveMs: fullReserves(clockRules),
    held: false,
    aborted: false,
  };
}

/** Finished or aborted. Either is final. */
export function isOver(draft: Draft): boolean {
  return draft.aborted || isFinished(draft);
}

function newSeat({ fixedNames, invitations, bot }: Setup, side: Side): Seat {
  const isBot = bot === side;
  return {
    name: fixedNames?.[side] ?? null,
    tokenHashes: [],
    holder: null,
    invitations: invitations && !isBot ? [{ hash: invitations[side], to: 'seat', spent: false }] : [],
    claims: isBot ? 1 : 0,
    returns: 0,
    nodes: [],
    present: isBot,
    ready: isBot,
  };
}
