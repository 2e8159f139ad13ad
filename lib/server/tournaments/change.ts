import { randomUUID } from 'node:crypto';
import type { HappeningEvent, SeriesEvent } from '@/lib/tournament/happening';
import { refuse, type Reply } from '@/lib/tournament/refusal';
import type { Access } from '@/lib/tournament/roles';
import { applyEvent, type Series } from '@/lib/tournament/series';
import type { Idle } from '@/lib/tournament/views';
import type { Match, Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { accessTo, type Visitor } from './access';
import { loadTournament, readSeries, seriesColumns, type StoredTournament } from './stored';
import type { TournamentHub } from './tournament-hub';

type Write = (tx: Prisma.TransactionClient) => Promise<unknown>;

/** A match that a change is working on. `row` stays as it was read, but for its place in the bracket and its time. */
export interface OpenMatch {
  row: Match;
  series: Series;
}

const MAX_ATTEMPTS = 50;

/** What a request is about to do to a tournament. Nothing of it is stored until all of it is. */
export class Change {
  readonly now = Date.now();
  /** Starts as it is stored. Assign to its fields, and they are saved. */
  readonly tournament: StoredTournament;
  private readonly matches = new Map<string, OpenMatch>();
  private readonly touched = new Set<OpenMatch>();
  private readonly writes: Write[] = [];
  private readonly followUps: (() => Promise<unknown>)[] = [];
  private happenings: Prisma.HappeningCreateManyInput[] = [];
  private seq: number;

  constructor(
    readonly hub: TournamentHub,
    private readonly before: StoredTournament,
    readonly visitor: Visitor,
    readonly access: Access,
  ) {
    this.tournament = { ...before };
    this.seq = before.version;
  }

  get db(): Database {
    return this.hub.db;
  }

  /** The same object each time, so that later steps see what earlier ones did. */
  open(row: Match): OpenMatch {
    const match = this.matches.get(row.id) ?? { row, series: readSeries(row) };
    this.matches.set(row.id, match);
    return match;
  }

  /** The match as this change has left it, if it has opened it. */
  peek(matchId: string): OpenMatch | undefined {
    return this.matches.get(matchId);
  }

  touch(match: OpenMatch): void {
    this.touched.add(match);
  }

  record(match: OpenMatch, event: SeriesEvent, { byStaff = false } = {}): void {
    match.series = applyEvent(match.series, event, this.now);
    this.touch(match);
    this.log(event, { matchId: match.row.id, byStaff });
  }

  log(event: HappeningEvent, { matchId, byStaff }: { matchId?: string; byStaff?: boolean } = {}): void {
    const actor = byStaff ? { actorRole: this.access.staff, actorId: this.visitor.userId } : {};
    this.happenings.push({ ...this.happening(event, matchId), ...actor, tournamentId: this.tournament.id });
  }

  /** The next line of the log, for a caller that writes it itself. */
  happening(event: HappeningEvent, matchId?: string): Prisma.HappeningCreateManyInput {
    const body = JSON.stringify(event);
    const known = event.type === 'ready' ? event.sides : matchId && this.peek(matchId)?.series.sides;
    const sides = known ? JSON.stringify(known) : null;
    return { id: randomUUID(), seq: ++this.seq, matchId, sides, type: event.type, body, at: new Date(this.now) };
  }

  write(write: Write): void {
    this.writes.push(write);
  }

  /** Runs once the change is committed. */
  afterwards(followUp: () => Promise<unknown>): void {
    this.followUps.push(followUp);
  }

  /** Leaves everything as it was stored, for a request that only asked what would happen. */
  discard(): void {
    Object.assign(this.tournament, this.before);
    this.touched.clear();
    this.happenings = [];
    this.writes.length = this.followUps.length = 0;
  }

  /** False if the tournament has changed since it was read. */
  async commit(): Promise<boolean> {
    const { id, version } = this.before;
    const patch = this.patch();
    const isWide = this.writes.length > 0 || Object.keys(patch).length > 0;
    // Even a plan that stores nothing, such as an admission to a draft, may have read half of a rival's change.
    if (!isWide && this.touched.size === 0 && this.happenings.length === 0)
      return (await this.db.tournament.count({ where: { id, version } })) > 0;

    const committed = await this.db.$transaction(
      async (tx) => {
        const data = { ...patch, version: this.seq + 1 };
        if ((await tx.tournament.updateMany({ where: { id, version }, data })).count === 0) return false;
        for (const { row, series } of this.touched) {
          const { aId, bId, idle, scheduledAt } = row;
          const columns = { aId, bId, idle, scheduledAt, ...seriesColumns(series, idle as Idle | null) };
          await tx.match.updateMany({ where: { id: row.id }, data: columns });
        }
        if (this.happenings.length > 0) await tx.happening.createMany({ data: this.happenings });
        for (const write of this.writes) await write(tx);
        return true;
      },
      { maxWait: 30_000, timeout: 30_000 },
    );
    if (!committed) return false;
    for (const followUp of this.followUps) {
      await followUp().catch((error: unknown) => console.error(`After a change to tournament ${id}:`, error));
    }
    const matchIds = Object.keys(patch).length > 0 ? [] : [...this.touched].map(({ row }) => row.id);
    this.hub.announce({ tournamentId: id, matchIds });
    return true;
  }

  private patch(): Prisma.TournamentUpdateManyMutationInput {
    const changed = Object.entries(this.tournament).filter(
      ([field, value]) => value !== this.before[field as keyof StoredTournament],
    );
    const isJson = (field: string): boolean => field === 'settings' || field === 'seeding';
    return Object.fromEntries(changed.map(([field, value]) => [field, isJson(field) ? JSON.stringify(value) : value]));
  }
}

/**
 * Read, decide, commit, then tell. `plan` reads and decides outside any transaction; the commit succeeds only if
 * nothing in the tournament has changed since, and otherwise `plan` runs again. A refusal stores nothing.
 */
export function changeTournament<T extends object>(
  hub: TournamentHub,
  tournamentId: string,
  visitor: Visitor,
  plan: (change: Change) => Promise<Reply<T>>,
): Promise<Reply<T>> {
  return hub.inTurn(tournamentId, async () => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const tournament = await loadTournament(hub.db, tournamentId);
      if (!tournament) return refuse('not-found');
      const change = new Change(hub, tournament, visitor, await accessTo(hub.db, tournamentId, visitor));
      const reply = await plan(change);
      if (!reply.ok || (await change.commit())) return reply;
    }
    return refuse('stale');
  });
}
