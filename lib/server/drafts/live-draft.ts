import { apply } from '@/lib/draft/apply';
import type { Moment } from '@/lib/draft/choose';
import { accept, refuse, type Decision } from '@/lib/draft/decision';
import { isOver, type Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { seededDraw } from '@/lib/draft/lots';
import { refereeName } from '@/lib/draft/referee';
import { dueEntries, nextDueAt } from '@/lib/draft/schedule';
import type { Viewer } from '@/lib/draft/secrets';
import { viewFor, type DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { Attendance, type Sitter } from './attendance';
import { loadEntriesAfter } from './load-draft';
import type { LogWriter } from './log-writer';

const RETRY_MS = 1000;

/** What a clock that ran through an outage gets on top of the time lost, for the captains to reconnect in. */
const RECONNECT_MS = 10_000;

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
  /** False until this copy has first been brought up to date. A clock that is running then has run through an outage. */
  private settled = false;
  private readonly attendance: Attendance;

  /** `unattendedSince` is when a process last had the draft in memory. */
  constructor(
    private draft: Draft,
    private readonly unattendedSince: number,
    private readonly around: Surroundings,
  ) {
    this.attendance = new Attendance(unattendedSince);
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

  sideOf(sitter: Sitter): Side | undefined {
    return this.attendance.sideOf(sitter);
  }

  hasReferee(tokenHash: string): boolean {
    return refereeName(this.draft, tokenHash) !== undefined;
  }

  /** Never rejects. What it accepts has been committed and announced by the time it resolves. */
  submit(decide: Decide): Promise<Decision> {
    return this.enqueue(() => this.commit(decide));
  }

  /** Like `submit`, for a decision that seats the caller. The seat stays occupied until `stand` is called. */
  sit(sitter: Sitter, decide: Decide): Promise<Decision> {
    return this.enqueue(async () => {
      const decision = await this.commit(decide);
      if (decision.ok) this.attendance.add(sitter, this.draft);
      return decision;
    });
  }

  stand(sitter: Sitter, since: number): void {
    this.attendance.remove(sitter, since);
    void this.settle();
  }

  /** Records what has happened without anyone asking: departures, server turns, time-outs. */
  async settle(): Promise<void> {
    await this.submit((draft, moment) => {
      const entries = this.attendance.departures(draft);
      const { clock } = entries.reduce(apply, draft);
      if (!this.settled && clock.running && clock.deadline !== null) {
        entries.push({ type: 'outage', at: moment.now, ms: moment.now - this.unattendedSince + RECONNECT_MS });
      }
      return accept(...entries, ...dueEntries(entries.reduce(apply, draft), moment));
    });
  }

  /** Finishes the requests under way and sets no more timers. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    await this.queue;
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
      try {
        await this.around.writer.append({
          draftId: after.id,
          seq: this.draft.seq + 1,
          entries,
          ended: isOver(after) ? after : null,
        });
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
    this.settled = true;
    for (const entry of entries) {
      const before = this.draft;
      const after = apply(before, entry);
      this.draft = after;
      this.attendance.unseatRevoked(after);
      const views: Partial<Record<Viewer, ReturnType<Change['seenBy']>>> = {};
      this.around.announce({
        draftId: after.id,
        type: entry.type,
        side: 'side' in entry ? entry.side : null,
        seenBy: (viewer) => (views[viewer] ??= { before: viewFor(before, viewer), after: viewFor(after, viewer) }),
      });
    }
    this.wakeAt(this.attendance.departures(this.draft).length > 0 ? Date.now() : nextDueAt(this.draft));
  }

  private wakeAt(time: number | null): void {
    clearTimeout(this.timer);
    this.timer = time === null || this.closed ? undefined : setTimeout(() => void this.settle(), time - Date.now());
  }
}
