import { SIDES } from '@/lib/preset/preset';
import { applyToSeat, withoutKeys, withSeat } from './apply-to-seat';
import { clockWith, fullReserves, timeLeft, turnMs } from './clock';
import { isOver, type Draft, type DraftEvent } from './draft';
import type { Entry } from './log';
import { noteOf } from './notes';
import { isMidPair, turnAt } from './turn-order';

const MAX_REFEREE_TOKENS = 100;

/** A draft's state is this function folded over its log. It judges nothing: entries were judged before they were stored. */
export function apply(before: Draft, entry: Entry): Draft {
  const draft = change(before, entry);
  const { at, type } = entry;
  const running = draft.seats.host.ready && draft.seats.guest.ready && !draft.held && !isOver(draft);
  const starts = running && draft.startedAt === null;
  const turnBegins = starts || type === 'undone' || (draft.events.length > before.events.length && !isMidPair(draft));
  const leftMs = turnBegins ? turnMs(draft.clockRules) : timeLeft(before.clock, at);
  const note = noteOf(before, entry);
  return {
    ...draft,
    seq: before.seq + 1,
    lastEntryAt: at,
    notes: note ? [...draft.notes, note] : draft.notes,
    startedAt: starts ? at : draft.startedAt,
    turnBeganAt: turnBegins || type === 'resumed' ? at : draft.turnBeganAt,
    clock: clockWith(leftMs === null ? null : leftMs + timeGiven(entry), running, at),
  };
}

function timeGiven(entry: Entry): number {
  if (entry.type === 'time-added') return entry.seconds * 1000;
  return entry.type === 'outage' ? entry.ms : 0;
}

function change(draft: Draft, entry: Entry): Draft {
  if ('side' in entry) return applyToSeat(draft, entry);
  switch (entry.type) {
    case 'chose': {
      const { turn, option, method, at } = entry;
      const { executor } = turnAt(draft.preset, turn);
      const overMs = Math.max(0, -(timeLeft(draft.clock, at) ?? 0));
      const reserveUsedMs = executor === 'none' ? 0 : Math.min(overMs, draft.reserveMs[executor]);
      const byReferee = entry.by !== undefined;
      const offset = nextOffset(draft, at);
      const next = withEvent(draft, { type: 'choice', turn, offset, option, method, byReferee, reserveUsedMs });
      return reserveUsedMs > 0 ? recountReserves(next) : next;
    }
    case 'control': {
      const next = withEvent(draft, { type: 'control', turn: entry.turn, offset: nextOffset(draft, entry.at) });
      return turnAt(draft.preset, entry.turn).action === 'pause' ? withBothReady(next, false) : next;
    }
    case 'appointed': {
      const { name, tokenHash, holder } = entry;
      return { ...draft, referees: [...draft.referees, { name, tokenHash, holder }].slice(-MAX_REFEREE_TOKENS) };
    }
    case 'dismissed':
      return SIDES.filter((side) => draft.seats[side].holder === entry.holder).reduce(
        (next, side) => withSeat(next, side, withoutKeys(next.seats[side])),
        { ...draft, referees: draft.referees.filter(({ holder }) => holder !== entry.holder) },
      );
    case 'paused':
      return { ...draft, held: true };
    case 'resumed':
      return withBothReady({ ...draft, held: false }, true);
    case 'undone':
      return recountReserves({
        ...draft,
        held: true,
        events: draft.events.slice(0, entry.keep),
        handovers: draft.handovers.map(({ side, after }) => ({ side, after: Math.min(after, entry.keep) })),
      });
    case 'aborted':
      return { ...draft, aborted: true };
    case 'imported':
      return entry.events.reduce(
        (next, event) =>
          withEvent(next, event.type === 'choice' ? { ...event, byReferee: false, reserveUsedMs: 0 } : event),
        SIDES.reduce<Draft>((next, side) => withSeat(next, side, { name: entry.names[side], claims: 1 }), {
          ...draft,
          startedAt: entry.startedAt,
        }),
      );
    case 'time-added':
    case 'outage':
      return draft;
  }
}

function withEvent(draft: Draft, event: DraftEvent): Draft {
  return { ...draft, events: [...draft.events, event], lastOffset: event.offset };
}

function withBothReady(draft: Draft, ready: boolean): Draft {
  return SIDES.reduce((next, side) => withSeat(next, side, { ready: ready || side === draft.setup.bot }), draft);
}

function recountReserves(draft: Draft): Draft {
  const reserveMs = fullReserves(draft.clockRules);
  for (const event of draft.events) {
    const { executor } = turnAt(draft.preset, event.turn);
    if (event.type === 'choice' && executor !== 'none') reserveMs[executor] -= event.reserveUsedMs;
  }
  return { ...draft, reserveMs };
}

// Overlays take the offset as an event's identity, and some take 0 for none.
function nextOffset({ startedAt, lastOffset }: Draft, at: number): number {
  return Math.max(at - (startedAt ?? at), lastOffset + 1);
}
