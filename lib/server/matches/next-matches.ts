import { roundsOf } from '@/lib/tournament/rounds';
import { rulesOfRound } from '@/lib/tournament/settings';
import { LIVE_STATUSES, OPEN_STATUSES, type NextMatch } from '@/lib/tournament/views';
import type { Database } from '../db/open-database';
import type { Visitor } from '../tournaments/access';
import { readSeries, readSummary, readTournament } from '../tournaments/stored';

const MAX_TOURNAMENTS = 20;

/** The visitor's next match in each running tournament, or in one. What is under way comes first, then the earliest. */
export async function nextMatchesOf(
  db: Database,
  { userId, device }: Visitor,
  tournamentId?: string,
): Promise<NextMatch[]> {
  const passes = device ? await db.captainPass.findMany({ where: { device, tournamentId } }) : [];
  const entrants = await db.entrant.findMany({
    where: {
      OR: [{ id: { in: passes.map((pass) => pass.entrantId) } }, ...(userId ? [{ userId }] : [])],
      withdrawn: false,
      tournamentId,
      tournament: { status: 'running', hidden: false },
    },
    include: { tournament: true },
    orderBy: { tournament: { updatedAt: 'desc' } },
    take: MAX_TOURNAMENTS,
  });

  const next: NextMatch[] = [];
  for (const entrant of entrants) {
    const { id, name, standalone, listed, settings, seeding } = readTournament(entrant.tournament);
    const rows = await db.match.findMany({
      where: {
        OR: [{ aId: entrant.id }, { bId: entrant.id }],
        tournamentId: id,
        status: { in: ['pending', ...OPEN_STATUSES] },
      },
    });
    const candidates = roundsOf(settings.format, seeding.length).flatMap((round) =>
      rows.filter((row) => row.round === round.key).map((row) => ({ ...readSummary(row, settings), row, round })),
    );
    const [first] = candidates.sort(byUrgency);
    if (!first) continue;
    const opponentId = first.sides.a === entrant.id ? first.sides.b : first.sides.a;
    const opponent = opponentId
      ? await db.entrant.findUnique({ where: { id: opponentId }, select: { name: true } })
      : null;
    const begunWith = first.status === 'ready' ? null : readSeries(first.row).rules;
    const { bestOf, playAll } = begunWith ?? rulesOfRound(settings, first.round.key);
    next.push({
      id: first.id,
      status: first.status,
      startsAt: first.startsAt,
      group: first.group,
      tournament: { id, name, standalone, listed },
      round: first.round,
      bestOf,
      playAll,
      opponent: opponent?.name ?? null,
    });
  }
  return next.sort(byUrgency);
}

type Timed = Pick<NextMatch, 'status' | 'startsAt'>;

function byUrgency(a: Timed, b: Timed): number {
  const time = ({ status, startsAt }: Timed): number =>
    LIVE_STATUSES.includes(status) ? 0 : (startsAt ?? Number.MAX_SAFE_INTEGER);
  return time(a) - time(b);
}
