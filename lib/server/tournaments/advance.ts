import { setImmediate as breathe } from 'node:timers/promises';
import { bracketShape } from '@/lib/tournament/format';
import { groupsOf } from '@/lib/tournament/groups';
import { playoffPlaces } from '@/lib/tournament/playoff-places';
import { outcomeOf, type Series } from '@/lib/tournament/series';
import { SLOTS, type Slot } from '@/lib/tournament/slot';
import { OPEN_STATUSES } from '@/lib/tournament/views';
import type { Stage } from '@/prisma/generated/client';
import { followRound, play } from '../matches/play';
import { Bracket } from './bracket';
import type { Change, OpenMatch } from './change';
import { place, readyEvent, type Placement } from './placement';
import { loadForfeitRules, readSummary, seriesColumns, SUMMARY } from './stored';

/** A match whose sides a change has altered. */
export interface Reseated {
  match: OpenMatch;
  before: Placement;
  after: Placement;
  seriesBefore: Series;
}

/** The ids of the entrants that have withdrawn, and of those that did so before the groups had ended. */
export interface Withdrawn {
  all: Set<string>;
  fromGroups: Set<string>;
}

/** Results replayed between two turns of the event loop. */
const REPLAY_BATCH = 32;

/**
 * Carries the outcomes of these matches, all of one stage, through the tournament: who goes on, the play-offs' seeds,
 * the champion. `withdrawn` must include those whom this change withdraws.
 */
export async function advance(change: Change, decided: OpenMatch[], withdrawn: Withdrawn): Promise<Reseated[]> {
  const stages = await change.db.stage.findMany({ where: { tournamentId: change.tournament.id } });
  const stage = stages.find(({ kind }) => kind === 'bracket');
  const inBracket = decided.filter(({ row }) => row.stageId === stage?.id);
  if (stage && inBracket.length > 0)
    return advanceBracket(change, stage, JSON.parse(stage.seeding), inBracket, withdrawn);

  const qualified = await qualifiedFromGroups(change, withdrawn);
  if (!stage) {
    crown(change, qualified[0]);
    return [];
  }
  if (JSON.stringify(qualified) === stage.seeding) return [];
  if (qualified.length > 0) change.log({ type: 'playoffs-seeded' });
  return advanceBracket(change, stage, qualified, [], withdrawn);
}

async function advanceBracket(
  change: Change,
  stage: Stage,
  seeding: string[],
  decided: OpenMatch[],
  withdrawn: Withdrawn,
): Promise<Reseated[]> {
  let bracket = Bracket.parse(stage.tables);
  const oldSeeding: string[] = JSON.parse(stage.seeding);
  let placed = bracket.fixtures().map((fixture) => place(fixture, oldSeeding));
  // The manager cannot take a result back once later matches have been played, so a correction starts afresh.
  const startsAfresh = decided.length === 0 || decided.some(({ row }) => row.status === 'finished');
  if (startsAfresh) bracket = await replay(change, stage, seeding);

  const reseated = new Map<string, Reseated>();
  let finished = startsAfresh ? [] : decided;
  do {
    for (const { row, series } of finished) await bracket.record(row.fixture, outcomeOf(series)?.winner ?? null);
    const now = bracket.fixtures().map((fixture) => place(fixture, seeding));
    const moved = await reseat(change, stage, placed, now);
    for (const move of moved)
      reseated.set(move.match.row.id, { ...(reseated.get(move.match.row.id) ?? move), after: move.after });
    placed = now;
    finished = moved.map(({ match }) => match).filter((match) => forfeitIfWithdrawn(change, match, withdrawn));
  } while (finished.length > 0);

  const data = { tables: bracket.serialise(), seeding: JSON.stringify(seeding) };
  change.write((tx) => tx.stage.updateMany({ where: { id: stage.id }, data }));
  const champion = bracket.champion();
  crown(change, champion === undefined || champion === null ? champion : seeding[champion - 1]);
  return [...reseated.values()];
}

/** A new bracket with every result whose match still has the same two sides. */
async function replay(change: Change, stage: Stage, seeding: string[]): Promise<Bracket> {
  const { settings, seeding: entrants } = change.tournament;
  await breathe();
  const bracket = await Bracket.create('bracket', settings.format, entrants.length);
  await breathe();
  const select = { id: true, fixture: true, aId: true, bId: true, status: true, winner: true };
  const rows = await change.db.match.findMany({ where: { stageId: stage.id }, select });
  const byFixture = new Map(rows.map((row) => [row.fixture, asChanged(change, row)]));
  for (const fixture of bracket.walk()) {
    const { sides, idle } = place(fixture, seeding);
    const row = byFixture.get(fixture.id);
    if (row?.status === 'finished' && !idle && row.aId === sides.a && row.bId === sides.b) {
      await bracket.record(fixture.id, row.winner as Slot | null);
    }
    if (fixture.id % REPLAY_BATCH === 0) await breathe();
  }
  return bracket;
}

async function reseat(change: Change, stage: Stage, was: Placement[], now: Placement[]): Promise<Reseated[]> {
  const differs = (after: Placement, before?: Placement): boolean =>
    after.idle !== before?.idle || SLOTS.some((slot) => after.sides[slot] !== before.sides[slot]);
  const fixtures = now.filter((after, index) => differs(after, was[index])).map(({ id }) => id);
  const rows = await change.db.match.findMany({ where: { stageId: stage.id, fixture: { in: fixtures } } });
  return rows
    .sort((one, other) => one.fixture - other.fixture)
    .flatMap((row) => {
      const [before, after] = [was[row.fixture - 1], now[row.fixture - 1]];
      if (!before || !after) return [];
      const match = change.open(row);
      const seriesBefore = match.series;
      if (match.series.sides) play(change, match, [{ type: 'voided' }]);
      match.row = { ...match.row, aId: after.sides.a, bId: after.sides.b, idle: after.idle };
      change.touch(match);
      const ready = readyEvent(after);
      if (ready) change.record(match, ready);
      return { match, before, after, seriesBefore };
    });
}

/** Whether that ended the match. */
export function forfeitIfWithdrawn(change: Change, match: OpenMatch, withdrawn: Withdrawn): boolean {
  const { sides, games } = match.series;
  const [by, both] = SLOTS.filter((slot) => sides && withdrawn.all.has(sides[slot]));
  if (!by || outcomeOf(match.series)) return false;
  // Its rules say what the forfeit counts for in a table, and a match that nobody has opened has none yet.
  followRound(change, match);
  play(change, match, [{ type: 'ruled', games, ruling: { kind: 'forfeit', by: both ? 'both' : by }, note: '' }]);
  return true;
}

/** Those who go on from the groups, by their next seed, or a league's table. Empty while any group match is open. */
async function qualifiedFromGroups(change: Change, withdrawn: Withdrawn): Promise<string[]> {
  const { db, tournament } = change;
  const where = { tournamentId: tournament.id, groupNumber: { not: null } };
  const open = await db.match.findMany({
    where: { ...where, status: { in: OPEN_STATUSES } },
    select: { id: true, status: true },
  });
  if (open.some((row) => asChanged(change, row).status !== 'finished')) return [];

  const rows = await db.match.findMany({ where, select: SUMMARY });
  const matches = rows.map((row) => readSummary(asChanged(change, row), tournament.settings));
  if (matches.some(({ status }) => status !== 'finished')) return [];
  const stored = await loadForfeitRules(db, tournament.id);
  const tables = groupsOf(
    matches,
    tournament,
    withdrawn.fromGroups,
    (id) => change.peek(id)?.series.rules ?? stored.get(id),
  ).map(({ standings }) => standings.map((row) => row.entrantId));
  const { format } = tournament.settings;
  const shape = bracketShape(format, tournament.seeding.length);
  if (!shape) return tables.flat();
  const places = playoffPlaces(format.groupCount, format.advance, shape.size);
  return places.flatMap(({ group, place }) => tables[group - 1]?.[place - 1] ?? []);
}

/** A row as it will be once the change is committed. */
function asChanged<T extends { id: string }>(change: Change, row: T): T {
  const match = change.peek(row.id);
  return match ? { ...row, ...seriesColumns(match.series, null) } : row;
}

/** `championId` is undefined while the tournament goes on. */
function crown(change: Change, championId: string | null | undefined): void {
  const { tournament } = change;
  const status = championId === undefined ? 'running' : 'finished';
  const isNews = status !== tournament.status || (championId ?? null) !== tournament.championId;
  Object.assign(tournament, { status, championId: championId ?? null });
  if (isNews && championId !== undefined && !tournament.standalone)
    change.log({ type: 'champion', entrantId: championId });
}

export async function loadWithdrawn({ db, tournament }: Change): Promise<Withdrawn> {
  const rows = await db.entrant.findMany({
    where: { tournamentId: tournament.id, OR: [{ withdrawn: true }, { leftGroups: true }] },
  });
  const idsOf = (flag: 'withdrawn' | 'leftGroups'): Set<string> =>
    new Set(rows.flatMap((row) => (row[flag] ? row.id : [])));
  return { all: idsOf('withdrawn'), fromGroups: idsOf('leftGroups') };
}
