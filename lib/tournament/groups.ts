import { rulesOfRound, type Settings } from './settings';
import { standingsOf } from './standings';
import type { GroupView, MatchSummary } from './views';

/** The table of each group, from its matches. `leavers` withdrew before the groups had ended. */
export function groupsOf(
  matches: MatchSummary[],
  { settings, seeding }: { settings: Settings; seeding: string[] },
  leavers: ReadonlySet<string>,
): GroupView[] {
  const numbers = [...new Set(matches.flatMap((match) => match.group ?? []))].sort((a, b) => a - b);
  return numbers.map((number) => {
    const own = matches.filter((match) => match.group === number);
    const members = new Set(own.flatMap(({ sides }) => [sides.a, sides.b]));
    const results = own.flatMap(({ sides: { a, b }, status, winner, score, forfeit, round }) =>
      a && b && status === 'finished'
        ? { sides: { a, b }, outcome: { winner, score, forfeit }, rules: rulesOfRound(settings, round) }
        : [],
    );
    const seeded = seeding.filter((id) => members.has(id));
    return { number, standings: standingsOf(seeded, results, leavers) };
  });
}
