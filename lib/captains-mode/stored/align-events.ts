import type { Method, PastEvent } from '@/lib/draft/log';
import { DEFAULT_CATEGORY, DEFAULT_POOL_ID, type UncheckedTurn, type Turn } from '@/lib/preset/preset';
import type { StoredEvent } from './draft-schema';

/** The pace of a replay whose file has no times. */
const DEFAULT_GAP_MS = 2000;

const EXTRA_TURN = {
  exclusivity: 'nonexclusive',
  hidden: false,
  parallel: false,
  categories: [DEFAULT_CATEGORY],
  poolId: DEFAULT_POOL_ID,
} satisfies Partial<Turn>;

export interface Alignment {
  events: PastEvent[];
  /** One for each event. */
  turns: Turn[];
  /** The indexes of the planned turns that went otherwise. */
  amended: number[];
}

/**
 * Gives each event its turn. Our events take their owner, executor and action from the turn, so where Captains Mode's
 * defects or an edit by hand have set the two apart, the turn is made to say what happened.
 */
export function alignEvents(all: readonly UncheckedTurn[], stored: readonly StoredEvent[]): Alignment {
  const planned = withoutUnplayedHalf(all, stored);
  const order = orderOfTurns(planned, stored);
  const { events, turns, amended }: Alignment = { events: [], turns: [], amended: [] };
  for (const [position, event] of stored.entries()) {
    const turn = order[position] ?? position;
    const { owner, executor, action, choice } = event;
    const plan = planned[turn];
    if (plan && !fits(plan, event)) amended.push(turn);
    const parallel = (plan?.parallel ?? false) && turn + 1 < stored.length;
    turns[turn] = { ...(plan ?? EXTRA_TURN), owner, executor, action, parallel };

    // Overlays take the offset as an event's identity, and some take 0 for none.
    const last = events.at(-1)?.offset ?? 0;
    const offset = Math.max(event.offset ?? last + DEFAULT_GAP_MS, last + 1);
    events.push(
      choice
        ? { type: 'choice', turn, offset, option: choice.option, method: methodOf(event) }
        : { type: 'control', turn, offset },
    );
  }
  return { events, turns, amended };
}

/** A draft that breaks off inside a pair may have its second turn alone, which can be hidden where the first is not. */
function withoutUnplayedHalf(
  planned: readonly UncheckedTurn[],
  stored: readonly StoredEvent[],
): readonly UncheckedTurn[] {
  const last = stored.length - 1;
  const [first, second, event] = [planned[last], planned[last + 1], stored[last]];
  if (!first?.parallel || !second || !event || likeness(second, event) <= likeness(first, event)) return planned;
  return [...planned.slice(0, last), second];
}

/** Event i belongs to turn i, except that the two of a parallel pair may have come in either order. */
function orderOfTurns(planned: readonly UncheckedTurn[], stored: readonly StoredEvent[]): number[] {
  const order = stored.map((_, index) => index);
  for (let index = 0; index < stored.length; index++) {
    const [first, second, earlier, later] = [planned[index], planned[index + 1], stored[index], stored[index + 1]];
    if (!first?.parallel || !second || !earlier || !later) continue;
    if (likeness(second, earlier) + likeness(first, later) > likeness(first, earlier) + likeness(second, later)) {
      order.splice(index, 2, index + 1, index);
    }
    index++;
  }
  return order;
}

/** The executor counts most, as Captains Mode let a captain use the other turn's action. */
function likeness(turn: UncheckedTurn, { executor, owner, action }: StoredEvent): number {
  return (turn.executor === executor ? 4 : 0) + (turn.owner === owner ? 2 : 0) + (turn.action === action ? 1 : 0);
}

function fits(turn: UncheckedTurn, { owner, executor, action, choice }: StoredEvent): boolean {
  return turn.action === action && (!choice || (turn.owner === owner && turn.executor === executor));
}

/** A time-out cannot be told from a draw that the captain asked for. What was drawn for nobody has no flag. */
function methodOf({ owner, executor, choice }: StoredEvent): Method {
  if (executor === 'none' && (owner === 'none' || choice?.random)) return 'server';
  return choice?.random ? 'random' : 'captain';
}
