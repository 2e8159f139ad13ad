import type { Consequence, Preview } from '@/lib/tournament/consequences';
import { statusOf, type Series } from '@/lib/tournament/series';
import { pairOf } from '@/lib/tournament/slot';
import { hashToken } from '../tokens';
import type { Reseated } from '../tournaments/advance';
import type { Change } from '../tournaments/change';

/** What a correction does to the rest of the tournament, read from the very change that would be committed. */
export async function previewOf(
  { db, tournament }: Change,
  reseated: Reseated[],
  championBefore: string | null,
): Promise<Preview> {
  const entrants = await db.entrant.findMany({
    where: { tournamentId: tournament.id },
    select: { id: true, name: true },
  });
  const names = new Map<string | null, string>(entrants.map(({ id, name }) => [id, name]));
  const nameOf = (id: string | null): string | null => names.get(id) ?? null;

  const consequences = reseated
    .filter(({ before, after }) => !before.idle || !after.idle)
    .map(({ match, before, after, seriesBefore }) => ({
      matchId: match.row.id,
      round: after.round,
      before: pairOf((slot) => nameOf(before.sides[slot])),
      after: pairOf((slot) => nameOf(after.sides[slot])),
      loses: lossOf(seriesBefore),
    }));
  const champion =
    championBefore === tournament.championId
      ? null
      : { before: nameOf(championBefore), after: nameOf(tournament.championId) };
  return { consequences, champion, consent: hashToken(JSON.stringify([consequences, champion])) };
}

function lossOf(series: Series): Consequence['loses'] {
  const status = statusOf(series);
  if (status === 'finished') return 'result';
  return status === 'pending' || status === 'ready' ? 'nothing' : 'progress';
}
