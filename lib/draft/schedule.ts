import { isChoiceTurn } from '@/lib/preset/preset';
import { drawFor, type Moment } from './choose';
import { apply, type Draft } from './draft';
import { judge } from './legality';
import type { Entry, Method } from './log';
import { chooserOf } from './secrets';
import { openTurns, type IndexedTurn } from './turn-order';
import { viewFor } from './view';

/** Bots written for Captains Mode wait a fixed time for each server turn, so this must not grow. */
export const SERVER_TURN_MS = 2000;

interface Due {
  at: number;
  turn: IndexedTurn;
  method: Method;
}

/** When the draft next moves by itself, or null if it waits for its captains. */
export function nextDueAt(draft: Draft): number | null {
  return nextDue(draft)?.at ?? null;
}

/** The server turns, time-outs and skips whose time has come. */
export function dueEntries(draft: Draft, moment: Moment): Entry[] {
  const due = nextDue(draft);
  if (!due || due.at > moment.now) return [];
  const entry: Entry = isChoiceTurn(due.turn)
    ? drawFor(draft, due.turn, due.method, moment)
    : { type: 'control', at: moment.now, turn: due.turn.index };
  return [entry, ...dueEntries(apply(draft, entry), moment)];
}

function nextDue(draft: Draft): Due | null {
  const open = openTurns(draft);
  const [first] = open;
  if (!first || draft.turnBeganAt === null) return null;

  // A stopped clock holds up only the captains: a closing reveal still happens after both have left.
  const serverTurn = open.find((turn) => turn.executor === 'none');
  if (serverTurn) return { at: draft.turnBeganAt + SERVER_TURN_MS, turn: serverTurn, method: 'server' };
  if (!draft.clock.running) return null;

  // In a pair, one captain's choice may yet give the other a legal option.
  if (open.every((turn) => canSkipAtOnce(draft, turn))) return { at: draft.lastEntryAt, turn: first, method: 'server' };
  return { at: draft.clock.deadline, turn: first, method: 'timeout' };
}

function canSkipAtOnce(draft: Draft, turn: IndexedTurn): boolean {
  const view = viewFor(draft, chooserOf(turn));
  // If earlier hidden choices may be why a hidden turn is empty, an instant skip would hint at them.
  // That captain passes or times out, which looks like any other hidden choice.
  if (turn.hidden && view.events.some((event) => event.type === 'choice' && event.hidden)) return false;
  const obstacleTo = judge(view, turn);
  return draft.preset.pools.every((pool) => pool.options.every((option) => obstacleTo(option.id)));
}
