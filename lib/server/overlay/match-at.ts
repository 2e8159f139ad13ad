import { BLANK_FRAME, type Frame, type FrameBoard } from '@/lib/overlay/frame';
import { seriesFrom } from '@/lib/tournament/replay';
import { DRAFT_KINDS } from '@/lib/tournament/rules';
import { hostOf, outcomeOf, scoreOfGames, statusOf, type Series } from '@/lib/tournament/series';
import { pairOf, type Pair } from '@/lib/tournament/slot';
import type { Database } from '../db/open-database';
import { getStoredMatch } from '../matches/get-match';
import type { Cutoff } from './cutoff';
import { draftAt } from './draft-at';

/** The match as it stood then. Even its sides come from the log, as the present ones tell who won the round before. */
export async function matchAt(
  db: Database,
  id: string,
  cutoff: Cutoff,
): Promise<{ frame: Frame; tournamentId: string } | null> {
  const stored = await getStoredMatch(db, id);
  if (!stored) return null;
  const { tournament, round } = stored;
  const series = seriesFrom(cutoff.take(stored.log));
  const rules = series.rules ?? stored.rules;
  const outcome = outcomeOf(series);

  const boards: FrameBoard[] = [];
  for (const kind of DRAFT_KINDS) {
    const draft = series.drafts[kind];
    const view = draft && (await draftAt(db, draft.id, cutoff));
    boards.push({ kind, view: view === 'unborn' ? null : view, host: hostOf(series, rules) ?? 'a' });
  }
  const match = {
    id,
    round: tournament.standalone ? null : round,
    status: statusOf(series),
    bestOf: rules.bestOf,
    playAll: rules.playAll,
    firstMap: rules.firstMap,
    names: await namesOf(db, series),
    score: outcome?.score ?? scoreOfGames(series.games),
    games: series.games,
    outcome,
  };
  return { tournamentId: tournament.id, frame: { ...BLANK_FRAME, title: tournament.name, match, boards } };
}

async function namesOf(db: Database, { sides }: Series): Promise<Pair<string> | null> {
  if (!sides) return null;
  const select = { id: true, name: true };
  const entrants = await db.entrant.findMany({ where: { id: { in: [sides.a, sides.b] } }, select });
  return pairOf((slot) => entrants.find(({ id }) => id === sides[slot])?.name ?? '');
}
