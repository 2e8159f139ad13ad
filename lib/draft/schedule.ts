import { isChoiceTurn } from '@/lib/preset/preset';
import { apply } from './apply';
import { drawFor, type Moment } from './choose';
import { timeoutAt } from './clock';
import type { Draft } from './draft';
import { judge } from './legality';
import type { Entry, Method } from './log';
import { chooserOf } from './secrets';
import { openTurns, turnAt, type IndexedTurn } from './turn-order';
import { viewFor, type DraftView } from './view';

/** Bots written for Captains Mode wait a fixed time for each server turn, so this must not grow. */
const SERVER_TURN_MS = 2000;

/** Long enough for whoever is practising to follow. */
const BOT_TURN_MS = 1200;

export interface Due {
  at: number;
  turn: IndexedTurn;
  method: Exclude<Method, 'captain'>;
}

/** When the draft next moves by itself, or null if it waits for its captains. */
export function nextDueAt(draft: Draft): number | null {
  return nextDue(draft)?.at ?? null;
}

/** The server turns, time-outs and skips whose time has come, but few enough that a long run stalls no other draft. */
export function dueEntries(draft: Draft, moment: Moment, most = 4): Entry[] {
  const due = most > 0 && nextDue(draft);
  if (!due || due.at > moment.now) return [];
  const entry: Entry = isChoiceTurn(due.turn)
    ? drawFor(draft, due.turn, due.method, moment)
    : { type: 'control', at: moment.now, turn: due.turn.index };
  return [entry, ...dueEntries(apply(draft, entry), moment, most - 1)];
}

export function nextDue(draft: Draft): Due | null {
  const open = openTurns(draft);
  const [first] = open;
  const { turnBeganAt } = draft;
  if (!first || turnBeganAt === null || draft.held || draft.aborted) return null;

  // A stopped clock holds up only the captains: a closing reveal still happens after both have left.
  const serverTurn = open.find((turn) => turn.executor === 'none');
  if (serverTurn) return { at: turnBeganAt + SERVER_TURN_MS, turn: serverTurn, method: 'server' };
  if (!draft.clock.running) return null;

  const audience = viewFor(draft, 'spectator');
  // In a pair, one captain's choice may yet give the other a legal option.
  if (open.every((turn) => isPlainlyEmpty(audience, turn)))
    return { at: draft.lastEntryAt, turn: first, method: 'server' };

  const dues = open.flatMap((turn): Due[] => {
    if (turn.executor === draft.setup.bot) return [{ at: turnBeganAt + BOT_TURN_MS, turn, method: 'random' }];
    const at = turn.executor === 'none' ? null : timeoutAt(draft, turn.executor);
    return at === null ? [] : [{ at, turn, method: 'timeout' }];
  });
  return dues.sort((a, b) => a.at - b.at)[0] ?? null;
}

/**
 * Whether even the audience can tell that the turn has no legal option. If that rests on hidden choices, an instant
 * skip would hint at them, so the captain passes or times out instead.
 */
function isPlainlyEmpty(audience: DraftView, turn: IndexedTurn): boolean {
  const obstacleTo = judge(audience, turn);
  if (audience.preset.pools.some((pool) => pool.options.some((option) => !obstacleTo(option.id)))) return false;
  if (turn.action === 'pick' || turn.action === 'ban') return true;
  // Hidden choices only ever rule options out, except that a captain may target what they chose for the other side.
  return !audience.events.some((event) => {
    const earlier = turnAt(audience.preset, event.turn);
    const gains = earlier.action === 'pick' || earlier.action === 'steal';
    return event.type === 'masked' && gains && earlier.owner !== turn.owner && chooserOf(earlier) === chooserOf(turn);
  });
}
