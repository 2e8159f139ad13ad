import type { Choice, DraftKind } from './rules';
import type { Game } from './series';
import { SLOTS, type Slot } from './slot';
import type { MatchView } from './views';

export interface Marked {
  choice: Choice;
  /** For the side that holds it; `played` if nobody does. Null while it is unused. */
  mark: 'won' | 'lost' | 'played' | null;
}

/** A game's use of a map or a civilisation. */
interface Use {
  choice: Choice;
  /** The sides whose copy it would spend, before a shared one. None for the first map, where the rules fix it. */
  holders: readonly Slot[];
  game: number;
  winner: Slot;
}

export function usesOf(games: Game[], kind: DraftKind, firstMap: Choice | null | undefined): Use[] {
  return games.flatMap(({ map, civs, winner }, index): Use[] => {
    const played = { game: index + 1, winner };
    if (kind === 'civ')
      return SLOTS.flatMap((slot) => civs[slot].map((choice) => ({ choice, holders: [slot], ...played })));
    return map ? [{ choice: map, holders: index === 0 && map.id === firstMap?.id ? [] : SLOTS, ...played }] : [];
  });
}

export function markFor(holder: Slot | undefined, winner: Slot): NonNullable<Marked['mark']> {
  return holder ? (holder === winner ? 'won' : 'lost') : 'played';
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

  for (const { choice, holders, winner } of usesOf(games, kind, rules.firstMap)) {
    // The rules' own first map is no copy from the draft.
    if (holders.length === 0) continue;
    const unused = (holder: Slot | 'shared'): Marked | undefined =>
      marks[holder].find((copy) => copy.choice.id === choice.id && !copy.mark);
    const holder = holders.find(unused);
    const copy = unused(holder ?? 'shared');
    if (copy) copy.mark = markFor(holder, winner);
  }
  return marks;
}
