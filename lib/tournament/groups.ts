import type { Rules } from './rules';
import { rulesOfRound, type Settings } from './settings';
import { standingsOf } from './standings';
import type { GroupView, MatchSummary } from './views';

/**
 * The table of each group, from its matches. `leavers` withdrew before the groups had ended. `forfeitedUnder` gives a
 * forfeited match's own rules, as its round's may have changed since.
 */
export function groupsOf(
  matches: MatchSummary[],
  { settings, seeding }: { settings: Settings; seeding: string[] },
  leavers: ReadonlySet<string>,
  forfeitedUnder: (matchId: string) => Rules | null | undefined,
): GroupView[] {
  const numbers = [...new Set(matches.flatMap((match) => match.group ?? []))].sort((a, b) => a - b);
  return numbers.map((number) => {
    const own = matches.filter((match) => match.group === number);
    const members = new Set(own.flatMap(({ sides }) => [sides.a, sides.b]));
    const results = own.flatMap(({ id, sides: { a, b }, status, winner, score, forfeit, round }) =>
      a && b && status === 'finished'
        ? {
            sides: { a, b },
            outcome: { winner, score, forfeit },
            rules: forfeitedUnder(id) ?? rulesOfRound(settings, round),
          }
        : [],
    );
    const seeded = seeding.filter((id) => members.has(id));
    return { number, standings: standingsOf(seeded, results, leavers) };
  });
}
