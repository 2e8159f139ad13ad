import type { Choice, DraftKind } from './rules';
import { SLOTS, type Slot } from './slot';
import type { MatchView } from './views';

export interface Marked {
  choice: Choice;
  /** For the side that holds it; `played` if nobody does. Null while it is unused. */
  mark: 'won' | 'lost' | 'played' | null;
}

/** What a finished draft left, with what became of each copy. */
export function marksOf(
  { drafts, games, rules }: Pick<MatchView, 'drafts' | 'games' | 'rules'>,
  kind: DraftKind,
): Record<Slot | 'shared', Marked[]> | null {
  const left = drafts[kind]?.left;
  if (!left) return null;
  const unmarked = (choices: Choice[]): Marked[] => choices.map((choice) => ({ choice, mark: null }));
  const marks = { a: unmarked(left.kept.a), b: unmarked(left.kept.b), shared: unmarked(left.shared) };

  function spend({ id }: Choice, holders: readonly Slot[], winner: Slot): void {
    for (const holder of [...holders, 'shared'] as const) {
      const copy = marks[holder].find(({ choice, mark }) => choice.id === id && !mark);
      if (!copy) continue;
      copy.mark = holder === 'shared' ? 'played' : holder === winner ? 'won' : 'lost';
      return;
    }
  }
  games.forEach(({ map, civs, winner }, index) => {
    if (kind === 'civ') SLOTS.forEach((slot) => civs[slot].forEach((civ) => spend(civ, [slot], winner)));
    else if (map && !(index === 0 && map.id === rules.firstMap?.id)) spend(map, SLOTS, winner);
  });
  return marks;
}
