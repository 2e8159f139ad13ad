import type { Moment } from '@/lib/draft/choose';
import { accept, refuse, type Decision } from '@/lib/draft/decision';
import { apply, type Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { dueEntries, nextDueAt } from '@/lib/draft/schedule';
import type { Viewer } from '@/lib/draft/secrets';
import { isFinished } from '@/lib/draft/turn-order';
import { viewFor, type DraftView } from '@/lib/draft/view';
import { SIDES, type Side } from '@/lib/preset/preset';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { loadEntriesAfter } from './load-draft';
import type { LogWriter } from './log-writer';
import { seededDraw } from './seeded-draw';

const RETRY_MS = 1000;

export type Decide = (draft: Draft, moment: Moment) => Decision;

/** One committed entry, as listeners may know it. */
export interface Change {
  draftId: string;
  type: Entry['type'];
  /** The seat concerned, if the entry is about one. */
  side: Side | null;
  seenBy: (viewer: Viewer) => { before: DraftView; after: DraftView };
}

export interface Surroundings {
  db: Database;
  writer: LogWriter;
  announce: (change: Change) => void;
  /** Called whenever the draft has nothing under way and nothing scheduled. */
  onIdle: () => void;
}

/** A draft in memory. It takes requests one at a time: decide, commit, then tell. */
export class LiveDraft {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;
  private readonly connections: Record<Side, number> = { host: 0, guest: 0 };
  private readonly goneSince: Record<Side, number>;

  /** `unattendedSince` is when any captain whom the log still shows as present was last connected. */
  constructor(
    private draft: Draft,
    unattendedSince: number,
    private readonly around: Surroundings,
  ) {
    this.goneSince = { host: unattendedSince, guest: unattendedSince };
  }

  get isIdle(): boolean {
    return this.queued === 0 && this.timer === undefined;
  }

  get isClockRunning(): boolean {
    return this.draft.clock.running;
  }

  view(viewer: Viewer): DraftView {
    return viewFor(this.draft, viewer);
  }

  /** Never rejects. What it accepts has been committed and announced by the time it resolves. */
  submit(decide: Decide): Promise<Decision> {
    return this.enqueue(() => this.commit(decide));
  }

  /** Like `submit`, for a decision that seats the caller. The seat stays occupied until `stand` is called. */
  sit(decide: Decide, sideIn: (draft: Draft) => Side | undefined): Promise<{ decision: Decision; side?: Side }> {
    return this.enqueue(async () => {
      const decision = await this.commit(decide);
      const side = decision.ok ? sideIn(this.draft) : undefined;
      if (side) this.connections[side]++;
      return { decision, side };
    });
  }

  stand(side: Side, since: number): void {
    if (--this.connections[side] > 0) return;
    this.goneSince[side] = since;
    void this.settle();
  }

  /** Records what has happened without anyone asking: departures, server turns, time-outs. */
  async settle(): Promise<void> {
    await this.submit((draft, moment) => {
      const departures = this.departures(draft);
      return accept(...departures, ...dueEntries(departures.reduce(apply, draft), moment));
    });
  }

  /** Finishes the requests under way and sets no more timers. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
  }

  private departures(draft: Draft): Entry[] {
    if (isFinished(draft)) return [];
    return SIDES.filter((side) => draft.seats[side].present && this.connections[side] === 0).map((side) => ({
      type: 'left',
      at: Math.max(this.goneSince[side], draft.lastEntryAt),
      side,
    }));
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    this.queued++;
    const done = this.queue.then(job).finally(() => {
      this.queued--;
      if (this.isIdle) this.around.onIdle();
    });
    this.queue = done;
    return done;
  }

  private async commit(decide: Decide): Promise<Decision> {
    try {
      for (;;) {
        const decision = decide(this.draft, { now: Date.now(), draw: seededDraw(this.draft.setup.seed) });
        if (decision.ok && !(await this.append(decision.entries))) continue;
        return decision;
      }
    } catch (error) {
      console.error(`Could not store a change to draft ${this.draft.id}:`, error);
      this.wakeAt(Date.now() + RETRY_MS);
      return refuse('not-stored');
    }
  }

  /** False if the log had moved on, in which case this copy has caught up and the request must be decided again. */
  private async append(entries: Entry[]): Promise<boolean> {
    if (entries.length > 0) {
      const after = entries.reduce(apply, this.draft);
      const finishedAt = isFinished(after) ? after.lastEntryAt : null;
      try {
        await this.around.writer.append({ draftId: after.id, seq: this.draft.seq + 1, entries, finishedAt });
      } catch (error) {
        const missed = isUniqueViolation(error) ? await loadEntriesAfter(this.around.db, this.draft) : [];
        if (missed.length === 0) throw error;
        this.advance(missed);
        return false;
      }
    }
    this.advance(entries);
    return true;
  }

  private advance(entries: Entry[]): void {
    for (const entry of entries) {
      const before = this.draft;
      const after = apply(before, entry);
      this.draft = after;
      this.around.announce({
        draftId: after.id,
        type: entry.type,
        side: 'side' in entry ? entry.side : null,
        seenBy: (viewer) => ({ before: viewFor(before, viewer), after: viewFor(after, viewer) }),
      });
    }
    this.wakeAt(this.departures(this.draft).length > 0 ? Date.now() : nextDueAt(this.draft));
  }

  private wakeAt(time: number | null): void {
    clearTimeout(this.timer);
    this.timer = time === null || this.closed ? undefined : setTimeout(() => void this.settle(), time - Date.now());
  }
}
