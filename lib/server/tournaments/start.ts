import { setImmediate as breathe } from 'node:timers/promises';
import { bracketShape, formatProblem, groupSizes, hasPlayoffs } from '@/lib/tournament/format';
import { playoffPlaces, type GroupPlace } from '@/lib/tournament/playoff-places';
import { refuse, type Reply } from '@/lib/tournament/refusal';
import { applyEvent, NEW_SERIES } from '@/lib/tournament/series';
import type { Pair } from '@/lib/tournament/slot';
import type { Origin } from '@/lib/tournament/views';
import type { Prisma } from '@/prisma/generated/client';
import { getMaintenance } from '../admin/maintenance';
import { abortOpenDrafts } from '../matches/open-drafts';
import { Bracket, type Fixture, type StageKind } from './bracket';
import type { Change } from './change';
import { inPieces } from './in-pieces';
import { insertMatches } from './insert-matches';
import { newId } from './new-id';
import { place, readyEvent } from './placement';
import { seriesColumns } from './stored';

/** A stage that is still invisible after this long was left by a start that failed. */
const ABANDONED_MS = 60 * 60 * 1000;

/** Lays out every stage, play-offs included, and opens the matches whose sides are known. */
export async function start(change: Change): Promise<Reply> {
  const { db, tournament } = change;
  const { format } = tournament.settings;
  if (tournament.status !== 'setup') return refuse('already-started');
  if (await getMaintenance(db)) return refuse('maintenance');
  const problem = formatProblem(format, tournament.seeding.length);
  if (problem) return problem;

  await db.stage.deleteMany({ where: { tournamentId: null, createdAt: { lt: new Date(change.now - ABANDONED_MS) } } });
  Object.assign(tournament, { status: 'running', signUpsOpen: false });
  if (!tournament.standalone) change.log({ type: 'started' }, { byStaff: true });
  if (groupSizes(format, tournament.seeding.length).length > 0) await layOut(change, 'groups', []);
  const shape = bracketShape(format, tournament.seeding.length);
  const places = shape && hasPlayoffs(format) ? playoffPlaces(format.groupCount, format.advance, shape.size) : [];
  if (shape) await layOut(change, 'bracket', places);
  return { ok: true };
}

/**
 * A thousand rows in one transaction would hold up every live draft's commits, so they are written in pieces that
 * belong to no tournament, and the change's own commit only adopts them. `places` feed the seeds of play-offs.
 */
async function layOut(change: Change, kind: StageKind, places: GroupPlace[]): Promise<void> {
  const { db, tournament } = change;
  await breathe();
  const bracket = await Bracket.create(kind, tournament.settings.format, tournament.seeding.length);
  await breathe();
  const seeding = places.length > 0 ? [] : tournament.seeding;
  const stageId = newId();
  const data = { id: stageId, kind, seeding: JSON.stringify(seeding), tables: bracket.serialise() };
  await db.stage.create({ data, select: { id: true } });
  await breathe();

  await inPieces(bracket.fixtures(), async (fixtures) => {
    const happenings: Prisma.HappeningCreateManyInput[] = [];
    const matches = fixtures.map((fixture) => {
      const id = newId();
      const placement = place(fixture, seeding);
      const ready = readyEvent(placement);
      if (ready) happenings.push(change.happening(ready, id));
      const origins = originsOf(fixture, places);
      return {
        id,
        stageId,
        fixture: fixture.id,
        round: fixture.round.key,
        groupNumber: fixture.group,
        number: fixture.number,
        origins: origins.a || origins.b ? JSON.stringify(origins) : null,
        aId: placement.sides.a,
        bId: placement.sides.b,
        idle: fixture.idle,
        ...seriesColumns(ready ? applyEvent(NEW_SERIES, ready, change.now) : NEW_SERIES, fixture.idle),
      };
    });
    await insertMatches(db, matches);
    if (happenings.length > 0) await db.happening.createMany({ data: happenings });
  });

  const adopted = { tournamentId: tournament.id };
  change.write(async (tx) => {
    await tx.stage.updateMany({ where: { id: stageId }, data: adopted });
    await tx.match.updateMany({ where: { stageId }, data: adopted });
    await tx.happening.updateMany({ where: { tournamentId: null, match: { stageId } }, data: adopted });
  });
}

function originsOf({ round, seeds }: Fixture, places: GroupPlace[]): Partial<Pair<Origin>> {
  if (round.section !== 'lower') return { a: places[(seeds.a ?? 0) - 1], b: places[(seeds.b ?? 0) - 1] };
  if (round.number === 1) return { a: { upperRound: 1 }, b: { upperRound: 1 } };
  return round.number % 2 === 0 ? { a: { upperRound: round.number / 2 + 1 } } : {};
}

/** Takes the bracket down again, so that entrants and seeds can change. Only until a match has begun. */
export async function unstart(change: Change): Promise<Reply> {
  const { db, tournament } = change;
  if (tournament.standalone) return refuse('not-allowed');
  if (tournament.status === 'setup') return refuse('not-started');
  const where = { tournamentId: tournament.id };
  const begun = await db.match.count({ where: { ...where, status: { notIn: ['pending', 'ready', 'bye'] } } });
  if (begun > 0) return refuse('already-begun');

  await abortOpenDrafts(change);
  Object.assign(tournament, { status: 'setup', featuredId: null, featuredAt: null });
  change.log({ type: 'unstarted' }, { byStaff: true });
  change.write((tx) => tx.stage.deleteMany({ where }));
  change.write((tx) => tx.entrant.updateMany({ where, data: { withdrawn: false, leftGroups: false } }));
  return { ok: true };
}
