import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';

const BEAT_MS = 1000;

/** A node that has been silent for this long may have died, so nobody on it is timed out. */
export const SUSPECT_MS = 2500;

/** And after this long its captains count as gone. */
const DEAD_MS = 6000;

/** With no beat stored for this long, the database or the process itself has been stuck. */
const STUCK_MS = 5000;

/** No node stays silent for this long and lives, whatever the database has been doing. */
const LONG_DEAD_MS = 120_000;

export type Health = 'alive' | 'suspect' | 'dead';

export interface HeartbeatHooks {
  /** A node on its own beats only while a clock runs. */
  isNeeded: () => boolean;
  /** Nothing could be stored since this time. */
  onTrouble: (since: number) => void;
  onDeath: () => void;
}

/** Records that this process is alive, and learns which others are, so that no failure costs a captain time. */
export class Heartbeat {
  /** This process's start, in epoch milliseconds, which is also its name in drafts' logs. */
  node = Date.now();

  /** The sockets on the other nodes. */
  othersConnections = 0;

  private connections: (() => number) | undefined;
  private readonly aliveAt = new Map<number, number>();
  private living = new Set<number>();
  private lastGood = { at: this.node, tick: performance.now() };
  private soundSince = this.node;
  private failing = false;
  private beating = false;
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly db: Database,
    private readonly hooks: HeartbeatHooks,
  ) {
    this.timer = setInterval(() => void this.beat(), BEAT_MS).unref();
  }

  /** If so, every other node in a log is an earlier run of this site. */
  get isAlone(): boolean {
    return this.connections === undefined;
  }

  /** Makes this node one of several. Call it before serving. */
  async join(connections: () => number): Promise<void> {
    for (; ; this.node++) {
      try {
        await this.db.heartbeat.create({ data: { startedAt: new Date(this.node), aliveAt: new Date() } });
        break;
      } catch (error) {
        if (!isUniqueViolation(error)) throw error;
      }
    }
    this.connections = connections;
    await this.beat();
  }

  /** When this node last stored a beat, if it has had trouble doing so since. */
  troubleSince(): number | null {
    return this.failing || performance.now() - this.lastGood.tick > STUCK_MS ? this.lastGood.at : null;
  }

  /** Reads the last beats of nodes that this one has not heard of. */
  async learn(nodes: number[]): Promise<void> {
    const unknown = nodes.filter((node) => node !== this.node && !this.aliveAt.has(node));
    if (unknown.length === 0) return;
    const rows = await this.db.heartbeat.findMany({
      where: { startedAt: { in: unknown.map((node) => new Date(node)) } },
    });
    for (const node of unknown)
      this.aliveAt.set(node, rows.find((row) => row.startedAt.getTime() === node)?.aliveAt.getTime() ?? 0);
  }

  lastBeatOf(node: number): number {
    // A node that has not been heard of has only just started.
    return this.aliveAt.get(node) ?? Date.now();
  }

  healthOf(node: number): Health {
    if (node === this.node) return 'alive';
    if (this.isAlone) return 'dead';
    if (Date.now() - this.lastBeatOf(node) < SUSPECT_MS) return 'alive';
    // Silence proves nothing while this node could not listen, or the database was away for all.
    const silentMs = this.lastGood.at - this.lastBeatOf(node);
    const listenedMs = this.lastGood.at - this.soundSince;
    return Math.min(silentMs, listenedMs) > DEAD_MS || (silentMs > LONG_DEAD_MS && this.soundSince === this.node)
      ? 'dead'
      : 'suspect';
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async beat(): Promise<void> {
    if (this.beating) return;
    this.beating = true;
    const at = Date.now();
    try {
      if (!this.isAlone || this.failing || this.hooks.isNeeded()) await this.store(at);
      const since = this.troubleSince();
      this.failing = false;
      this.lastGood = { at, tick: performance.now() };
      if (since !== null) {
        this.soundSince = Date.now();
        this.hooks.onTrouble(since);
      }
      this.noteDeaths();
    } catch (error) {
      if (!this.failing) console.error('Could not store the heartbeat:', error);
      this.failing = true;
    } finally {
      this.beating = false;
    }
  }

  private async store(at: number): Promise<void> {
    const startedAt = new Date(this.node);
    const beat = { aliveAt: new Date(at), connections: this.connections?.() ?? 0 };
    await this.db.heartbeat.upsert({ where: { startedAt }, create: { startedAt, ...beat }, update: beat });
    if (this.isAlone) return;
    const others = await this.db.heartbeat.findMany({
      where: { aliveAt: { gt: new Date(at - LONG_DEAD_MS) }, startedAt: { not: startedAt } },
    });
    for (const other of others) this.aliveAt.set(other.startedAt.getTime(), other.aliveAt.getTime());
    this.othersConnections = others.reduce(
      (sum, other) => sum + (at - other.aliveAt.getTime() < SUSPECT_MS ? other.connections : 0),
      0,
    );
  }

  private noteDeaths(): void {
    const before = this.living;
    this.living = new Set([...this.aliveAt.keys()].filter((node) => this.healthOf(node) !== 'dead'));
    if ([...before].some((node) => !this.living.has(node))) this.hooks.onDeath();
  }
}
