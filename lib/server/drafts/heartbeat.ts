import type { Database } from '../db/open-database';

const BEAT_MS = 1000;

/** Records, while any clock runs, that this process is alive, so that time after a crash counts against nobody. */
export class Heartbeat {
  private readonly startedAt = new Date();
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly db: Database,
    isNeeded: () => boolean,
  ) {
    this.timer = setInterval(() => void (isNeeded() && this.beat()), BEAT_MS).unref();
  }

  /** The last sign of life from the process that was running at `time`. */
  async lastBeatAfter(time: number): Promise<number> {
    const run = await this.db.heartbeat.findFirst({
      where: { startedAt: { lte: new Date(time) } },
      orderBy: { startedAt: 'desc' },
    });
    return Math.max(time, run?.aliveAt.getTime() ?? time);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async beat(): Promise<void> {
    const { startedAt } = this;
    const aliveAt = new Date();
    try {
      await this.db.heartbeat.upsert({ where: { startedAt }, create: { startedAt, aliveAt }, update: { aliveAt } });
    } catch (error) {
      console.error('Could not store the heartbeat:', error);
    }
  }
}
