import { expect } from 'vitest';
import { seriesFrom } from '@/lib/tournament/replay';
import { OPEN_STATUSES } from '@/lib/tournament/views';
import type { Database } from '../../db/open-database';
import { Bracket } from '../bracket';
import { listHappenings } from '../list-happenings';
import { place } from '../placement';
import { loadTournament, readSeries } from '../stored';

/** The stored bracket, its matches and its log must all be what the results alone lead to, played in a new bracket. */
export async function expectConsistent(db: Database, tournamentId: string) {
  const tournament = (await loadTournament(db, tournamentId))!;
  const log = await listHappenings(db, tournamentId, { order: 'asc', take: 100_000 });
  const rows = await db.match.findMany({ where: { tournamentId }, orderBy: { fixture: 'asc' } });
  for (const row of rows) expect(readSeries(row)).toEqual(seriesFrom(log.filter(({ matchId }) => matchId === row.id)));

  const stage = await db.stage.findFirst({ where: { tournamentId, kind: 'bracket' } });
  if (!stage) return;
  const seeding = JSON.parse(stage.seeding);
  const matches = rows.filter(({ stageId }) => stageId === stage.id);
  const fresh = await Bracket.create('bracket', tournament.settings.format, tournament.seeding.length);
  for (const fixture of fresh.walk()) {
    const { sides, idle } = place(fixture, seeding);
    const row = matches[fixture.id - 1]!;
    expect({ a: row.aId, b: row.bId, idle: row.idle }).toEqual({ ...sides, idle });
    expect(readSeries(row).sides).toEqual(sides.a && sides.b && !idle ? sides : null);
    if (row.status === 'finished') await fresh.record(fixture.id, row.winner as 'a' | 'b' | null);
  }
  expect(Bracket.parse(stage.tables).fixtures()).toEqual(fresh.fixtures());
  const champion = seeding.length > 0 ? fresh.champion() : undefined;
  expect(tournament.status).toBe(champion === undefined ? 'running' : 'finished');
  expect(tournament.championId).toBe(champion ? seeding[champion - 1] : null);

  const playing = matches
    .filter(({ status }) => OPEN_STATUSES.includes(status as never))
    .flatMap(({ aId, bId }) => [aId, bId]);
  expect(new Set(playing).size).toBe(playing.length);
}
