import type { Changed } from '@/lib/tournament/protocol';
import type { Database } from '../db/open-database';
import type { DraftHub } from '../drafts/draft-hub';

/** What tournaments and matches need of the process. It holds no state of theirs. */
export class TournamentHub {
  private readonly listeners: ((changed: Changed) => void)[] = [];
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    readonly db: Database,
    readonly drafts: DraftHub,
  ) {}

  /** Called after every commit of this process that changed a tournament or one of its matches. */
  onChange(listener: (changed: Changed) => void): void {
    this.listeners.push(listener);
  }

  announce(changed: Changed): void {
    for (const listener of this.listeners) {
      try {
        listener(changed);
      } catch (error) {
        console.error(`Could not announce a change to tournament ${changed.tournamentId}:`, error);
      }
    }
  }

  /** Takes jobs with the same key one at a time. That only spares retries: the database orders rivals. */
  inTurn<T>(key: string, job: () => Promise<T>): Promise<T> {
    const done = (this.queues.get(key) ?? Promise.resolve()).then(job);
    const tail = done
      .catch(() => undefined)
      .then(() => {
        if (this.queues.get(key) === tail) this.queues.delete(key);
      });
    this.queues.set(key, tail);
    return done;
  }

  /** Waits for the jobs under way. */
  async settled(): Promise<void> {
    while (this.queues.size > 0) await Promise.all(this.queues.values());
  }
}
