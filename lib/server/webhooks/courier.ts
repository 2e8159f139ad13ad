import { setImmediate as breathe } from 'node:timers/promises';
import type { Settings } from '../settings';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { collectNews } from './collect-news';
import { deliverNext } from './deliver-next';

/** Picks up what a process that has died left behind. */
const SWEEP_MS = 30_000;

/** Wakes up to deliver webhooks' messages. All that it knows is in the database, so any number may run at once. */
export class Courier {
  private readonly timers = new Map<string, NodeJS.Timeout>();
  private readonly waiting = new Set<string>();
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();
  private sweptAt = 0;
  private closed = false;

  constructor(
    private readonly hub: TournamentHub,
    private readonly settings: Pick<Settings, 'publicUrl' | 'webhookOrigin'>,
  ) {
    hub.onChange(({ tournamentId }) => this.wake(tournamentId));
    this.sweep();
  }

  wake(tournamentId: string): void {
    if (this.waiting.has(tournamentId)) return;
    this.waiting.add(tournamentId);
    this.run(`webhook:${tournamentId}`, async () => {
      this.waiting.delete(tournamentId);
      clearTimeout(this.timers.get(tournamentId));
      this.timers.delete(tournamentId);
      await collectNews(this.hub.db, tournamentId, this.settings.publicUrl);
      const due = await deliverNext(this.hub.db, this.settings.webhookOrigin, tournamentId);
      if (due === null || this.closed) return;
      const timer = setTimeout(() => this.wake(tournamentId), due - Date.now());
      this.timers.set(tournamentId, timer);
    });
  }

  /** Starts nothing more. The hub's `settled` waits for what is under way. */
  close(): void {
    this.closed = true;
    clearInterval(this.sweeper);
    for (const timer of this.timers.values()) clearTimeout(timer);
  }

  private sweep(): void {
    this.run('webhooks', async () => {
      const since = new Date(this.sweptAt - SWEEP_MS);
      const startedAt = Date.now();
      const { db } = this.hub;
      const changed = await db.webhook.findMany({
        where: { tournament: { updatedAt: { gte: since } } },
        select: { tournamentId: true, cursor: true, tournament: { select: { version: true } } },
      });
      const unsent = await db.webhook.findMany({
        where: { stopped: null, outbox: { some: {} } },
        select: { tournamentId: true },
      });
      this.sweptAt = startedAt;
      for (const { tournamentId } of [...changed.filter((row) => row.cursor < row.tournament.version), ...unsent]) {
        this.wake(tournamentId);
        await breathe();
      }
    });
  }

  private run(key: string, job: () => Promise<void>): void {
    this.hub
      .inTurn(key, async () => (this.closed ? undefined : job()))
      .catch((error: unknown) => console.error('Could not deliver to a webhook:', error));
  }
}
