import { BLANK_FRAME, type Frame } from '@/lib/overlay/frame';
import type { Happening } from '@/lib/tournament/happening';
import type { Database } from '../db/open-database';
import { listHappenings } from '../tournaments/list-happenings';
import { loadTournament, type StoredTournament } from '../tournaments/stored';
import type { Cutoff } from './cutoff';
import { matchAt } from './match-at';

type Type = Happening['event']['type'];

const FEATURING: Type[] = ['featured', 'unfeatured', 'unstarted'];
const CROWNING: Type[] = ['champion', 'corrected'];

/** The match that was featured then, or only the tournament's name if none was. */
export async function tournamentAt(db: Database, id: string, cutoff: Cutoff): Promise<Frame | null> {
  const tournament = await loadTournament(db, id);
  if (!tournament) return null;
  const tooNew = await db.happening.findFirst({
    where: { tournamentId: id, type: { in: [...FEATURING, ...CROWNING] }, at: { gt: new Date(cutoff.at) } },
    orderBy: { seq: 'asc' },
    select: { seq: true, at: true },
  });
  const before = tooNew && !cutoff.admits(tooNew.at.getTime()) ? tooNew.seq : tournament.version;
  const latest: Latest = async (types, upTo = before) =>
    (await listHappenings(db, id, { types, before: upTo, order: 'desc', take: 1 }))[0];

  const matchId = (await latest(FEATURING))?.matchId;
  const featured = matchId ? await matchAt(db, matchId, cutoff) : null;
  const champion = await championOf(db, tournament, latest);
  return { ...(featured?.frame ?? BLANK_FRAME), title: tournament.name, champion };
}

/** The last line of these types before the cutoff, or before the given `seq`. */
type Latest = (types: Type[], before?: number) => Promise<Happening | undefined>;

async function championOf(db: Database, tournament: StoredTournament, latest: Latest): Promise<string | null> {
  const crowning = await latest(['champion']);
  const id = crowning?.event.type === 'champion' && crowning.event.entrantId;
  if (!id) return null;
  // The log does not say when a correction takes a title away, so after one only a title that still stands is shown.
  if ((await latest(CROWNING))?.seq !== crowning.seq) {
    const stands =
      tournament.championId === id && (await latest(['champion'], tournament.version))?.seq === crowning.seq;
    if (!stands) return null;
  }
  return (await db.entrant.findUnique({ where: { id }, select: { name: true } }))?.name ?? null;
}
