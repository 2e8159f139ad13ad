import { holdings } from '@/lib/draft/holdings';
import { turnAt } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { allOptions, type Side, type Turn } from '@/lib/preset/preset';
import type { Choice, DraftKind, Rules } from './rules';
import type { Leavings } from './series';
import { pairOf, type Slot } from './slot';

export function sideOfSlot(slot: Slot, host: Slot): Side {
  return slot === host ? 'host' : 'guest';
}

/** What a finished draft, as the audience sees it, leaves each side to play with. */
export function leavingsOf(view: DraftView, kind: DraftKind, host: Slot, rules: Rules): Leavings {
  const options = allOptions(view.preset).map(({ id, name }) => ({ id, name }));
  const named = (ids: string[]): Choice[] => ids.flatMap((id) => options.find((option) => option.id === id) ?? []);
  const chosenIn = (test: (turn: Turn) => boolean): string[] =>
    view.events.flatMap((event) =>
      event.type === 'choice' && test(turnAt(view.preset, event.turn)) ? event.option : [],
    );

  const held = holdings(view).filter((copy) => !copy.lostTo);
  const kept = pairOf((slot) =>
    named(held.filter(({ side }) => side === sideOfSlot(slot, host)).map(({ option }) => option)),
  );
  const shared = named(chosenIn(({ action, owner }) => action === 'pick' && owner === 'none'));

  const spare = pairOf((slot) => {
    const picks = kind === 'map' ? kept.a.length + kept.b.length + (rules.firstMap ? 1 : 0) : kept[slot].length;
    if (picks + shared.length >= rules.bestOf * (kind === 'map' ? 1 : rules.teamSize)) return [];
    // A captain's ban of a civilisation binds only the opponent, unless it is global. Both play on the same map.
    const isOwnBan = ({ action, owner, exclusivity }: Turn): boolean =>
      kind === 'civ' && action === 'ban' && owner === sideOfSlot(slot, host) && exclusivity !== 'global';
    const gone = new Set(chosenIn((turn) => !isOwnBan(turn)));
    return options.filter(({ id }) => !gone.has(id));
  });
  return { kept, shared, spare };
}
