import type { Preset, Side } from '@/lib/preset/preset';
import type { Entry, Method, Setup } from './log';
import { forgetSecretsOf, reveal, secretOf, type Secret } from './secrets';
import { isFinished, isMidPair, turnAt } from './turn-order';

/** Captains Mode shows 30 down to 0, starting a second in, and times out a second later. */
export const TURN_MS = 32_000;

export interface Seat {
  name: string | null;
  /** Null until the seat is first claimed. */
  tokenHash: string | null;
  /** More than one means that the seat has changed hands. */
  claims: number;
  present: boolean;
  ready: boolean;
}

/** A finished turn. `offset` is in milliseconds since the start, and no two in a draft are equal. */
export type DraftEvent = { turn: number; offset: number } & (
  { type: 'choice'; option: string; method: Method; secret: Secret | null } | { type: 'control' }
);

export type Clock = { running: true; deadline: number } | { running: false; leftMs: number };

export interface DraftOrigin {
  id: string;
  preset: Preset;
  presetId: string | null;
  setup: Setup;
  createdAt: number;
}

/** The whole truth about a draft, secrets included. Only `viewFor` turns it into something that may be shown. */
export interface Draft extends DraftOrigin {
  /** How many entries have been applied. */
  seq: number;
  lastEntryAt: number;
  seats: Record<Side, Seat>;
  events: DraftEvent[];
  startedAt: number | null;
  /** When the open turn or pair began; null before the start. */
  turnBeganAt: number | null;
  clock: Clock;
}

export function newDraft(origin: DraftOrigin): Draft {
  const seat = (side: Side): Seat => ({
    name: origin.setup.fixedNames?.[side] ?? null,
    tokenHash: null,
    claims: 0,
    present: false,
    ready: false,
  });
  return {
    ...origin,
    seq: 0,
    lastEntryAt: origin.createdAt,
    seats: { host: seat('host'), guest: seat('guest') },
    events: [],
    startedAt: null,
    turnBeganAt: null,
    clock: { running: false, leftMs: TURN_MS },
  };
}

/** A draft's state is this function folded over its log. It judges nothing: entries were judged before they were stored. */
export function apply(before: Draft, entry: Entry): Draft {
  const draft = { ...change(before, entry), seq: before.seq + 1, lastEntryAt: entry.at };
  const { at } = entry;
  const running = draft.seats.host.ready && draft.seats.guest.ready && !isFinished(draft);
  const starts = running && draft.startedAt === null;
  const turnBegins = starts || (draft.events.length > before.events.length && !isMidPair(draft));
  const leftMs = turnBegins ? TURN_MS : timeLeft(before.clock, at);
  return {
    ...draft,
    startedAt: starts ? at : draft.startedAt,
    turnBeganAt: turnBegins ? at : draft.turnBeganAt,
    clock: running ? { running, deadline: at + leftMs } : { running, leftMs },
  };
}

export function timeLeft(clock: Clock, now: number): number {
  return clock.running ? clock.deadline - now : clock.leftMs;
}

function change(draft: Draft, entry: Entry): Draft {
  switch (entry.type) {
    case 'claimed': {
      const { side, name, tokenHash } = entry;
      const seat = { name, tokenHash, claims: draft.seats[side].claims + 1, present: true, ready: false };
      return { ...withSeat(draft, side, seat), events: forgetSecretsOf(side, draft.events) };
    }
    case 'renamed':
      return withSeat(draft, entry.side, { name: entry.name });
    case 'left':
      return withSeat(draft, entry.side, { present: false, ready: false });
    case 'returned':
      return withSeat(draft, entry.side, { present: true });
    case 'ready':
      return withSeat(draft, entry.side, { ready: true });
    case 'chose': {
      const { turn, option, method } = entry;
      const secret = secretOf(draft.preset, turn);
      const event: DraftEvent = { type: 'choice', turn, offset: nextOffset(draft, entry.at), option, method, secret };
      return { ...draft, events: [...draft.events, event] };
    }
    case 'control': {
      const { action } = turnAt(draft.preset, entry.turn);
      const event: DraftEvent = { type: 'control', turn: entry.turn, offset: nextOffset(draft, entry.at) };
      const next = { ...draft, events: [...reveal(entry.turn, draft.events), event] };
      return action === 'pause' ? withSeat(withSeat(next, 'host', { ready: false }), 'guest', { ready: false }) : next;
    }
  }
}

function withSeat(draft: Draft, side: Side, changes: Partial<Seat>): Draft {
  return { ...draft, seats: { ...draft.seats, [side]: { ...draft.seats[side], ...changes } } };
}

// Overlays take the offset as an event's identity, and some take 0 for none.
function nextOffset({ startedAt, events }: Draft, at: number): number {
  return Math.max(at - (startedAt ?? at), (events.at(-1)?.offset ?? 0) + 1);
}
