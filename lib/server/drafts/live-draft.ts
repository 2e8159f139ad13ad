import { apply } from '@/lib/draft/apply';
import type { Moment } from '@/lib/draft/choose';
import { accept, refuse, type Decision } from '@/lib/draft/decision';
import { isOver, type Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { withinLogLimits } from '@/lib/draft/log-limits';
import { seededDraw } from '@/lib/draft/lots';
import { refereeName } from '@/lib/draft/referee';
import { dueEntries } from '@/lib/draft/schedule';
import type { Viewer } from '@/lib/draft/secrets';
import { openTurnOf } from '@/lib/draft/turn-order';
import { viewFor, type DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import type { Heartbeat } from '../cluster/heartbeat';
import type { Database } from '../db/open-database';
import { Attendance, type Sitter } from './attendance';
import { changeOf, type Change } from './change';
import { actAt, amends, untendedSince } from './keeping-time';
import { loadEntriesAfter } from './load-draft';
import type { LogWriter } from './log/log-writer';

const RETRY_MS = 1000;

/** A timer set for longer fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export type Decide = (draft: Draft, moment: Moment) => Decision;

export interface Surroundings {
  db: Database;
  writer: LogWriter;
  heartbeat: Heartbeat;
  announce: (change: Change) => void;
  /** Nobody can enter a hidden draft, so it takes no turn by itself. Once shown, it gets the time back as after an outage. */
  isHidden: () => boolean;
  /** Called whenever the draft has nothing under way and nothing scheduled. */
  onIdle: () => void;
}

/** A draft in memory. It takes requests one at a time: decide, commit, then tell. */
export class LiveDraft {
  private queue: Promise<unknown> = Promise.resolve();
  private queued = 0;
  private timer: NodeJS.Timeout | undefined;
  private wakesAt = Infinity;
  private refreshing: Promise<unknown> | undefined;
  private closed = false;
  private readonly attendance: Attendance;
  /** Set from a failure until the clock has been given that time back. */
  private lostSince: number | null;
  /** A commit that failed may have been stored all the same. */
  private inDoubt = false;

  constructor(
    private draft: Draft,
    private readonly around: Surroundings,
  ) {
    this.attendance = new Attendance(around.heartbeat.node);
    this.lostSince = around.isHidden() ? null : untendedSince(draft, around.heartbeat, Date.now());
  }

  get isIdle(): boolean {
    return this.queued === 0 && this.timer === undefined;
  }

  get isClockRunning(): boolean {
    return this.draft.clock.running;
  }

  /** How many entries this copy has; null once there can be no more. */
  get openAt(): number | null {
    return isOver(this.draft) ? null : this.draft.seq;
  }

  view(viewer: Viewer): DraftView {
    return viewFor(this.draft, viewer);
  }

  isTurnOf(side: Side): boolean {
    return this.isClockRunning && openTurnOf(this.draft, side) !== undefined;
  }

  sideOf(sitter: Sitter): Side | undefined {
    return this.attendance.sideOf(sitter);
  }

  hasReferee(tokenHash: string): boolean {
    return refereeName(this.draft, tokenHash) !== undefined;
  }

  /** Never rejects. What it accepts has been committed and announced by the time it resolves. */
  submit(decide: Decide): Promise<Decision> {
    return this.enqueue(() => this.attempt(decide));
  }

  /** Like `submit`, for a decision that seats the caller. The seat stays occupied until `stand` is called. */
  sit(sitter: Sitter, decide: Decide): Promise<Decision> {
    return this.enqueue(async () => {
      const decision = await this.attempt((draft, moment) => {
        const decided = decide(draft, moment);
        if (!decided.ok) return decided;
        return withinLogLimits(draft, accept(...this.attendance.arriving(draft, sitter, decided.entries, moment.now)));
      });
      if (decision.ok) this.attendance.add(sitter, this.draft);
      return decision;
    });
  }

  stand(sitter: Sitter, since: number): void {
    this.attendance.remove(sitter, since);
    if (!isOver(this.draft)) void this.settle();
  }

  /** Records what has happened without anyone asking: failures, departures, server turns, time-outs. */
  async settle(troubleSince: number | null = null): Promise<void> {
    await this.enqueue(async () => {
      const stuckSince = this.around.heartbeat.troubleSince();
      this.noteLoss(troubleSince ?? stuckSince);
      if (stuckSince === null) await this.catchUpWithTime().catch(() => this.noteFailure());
    });
  }

  /** Reads what other nodes have written. If that fails, this copy serves as it is. */
  async refresh(): Promise<void> {
    if (isOver(this.draft)) return;
    // A crowd that arrives at once shares one query, ahead of which the captains need not queue.
    await (this.refreshing ??= this.enqueue(() => {
      this.refreshing = undefined;
      return this.catchUpWithLog().catch(() => false);
    }));
  }

  /** Takes in entries that another node wrote, of which the first has the number `seq`. */
  async learn(seq: number, entries: Entry[]): Promise<void> {
    await this.enqueue(async () => {
      if (seq <= this.draft.seq + 1) this.advance(entries.slice(this.draft.seq + 1 - seq), false);
    });
  }

  /** Finishes the requests under way and sets no more timers. */
  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    while (this.queued > 0) await this.queue;
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    this.queued++;
    const done = this.queue.then(job);
    this.queue = done.then(this.finishJob, this.finishJob);
    return done;
  }

  private readonly finishJob = (): void => {
    if (--this.queued > 0) return;
    this.setTimer();
    if (this.isIdle) this.around.onIdle();
  };

  private async attempt(decide: Decide): Promise<Decision> {
    try {
      // A request can get here before the heartbeat has reported a standstill.
      this.noteLoss(this.around.heartbeat.troubleSince());
      if (this.lostSince !== null) await this.catchUpWithTime();
      const decision = await this.commit(decide);
      // Storing nothing proves nothing: another node may have moved the draft on.
      const unproved = !this.around.heartbeat.isAlone && (!decision.ok || decision.entries.length === 0);
      return unproved && (await this.catchUpWithLog()) ? await this.commit(decide) : decision;
    } catch {
      this.noteFailure();
      return refuse('not-stored');
    }
  }

  private async catchUpWithTime(): Promise<void> {
    const { heartbeat } = this.around;
    if (this.inDoubt) await this.catchUpWithLog();
    await this.commit((draft, moment) => {
      const entries = amends(draft, heartbeat, this.lostSince, moment.now);
      entries.push(...this.attendance.corrections(entries.reduce(apply, draft), moment.now));
      const settled = entries.reduce(apply, draft);
      const isDue = (this.dueAt(settled, moment.now) ?? Infinity) <= moment.now;
      return accept(...entries, ...(isDue ? dueEntries(settled, moment, heartbeat.isAlone ? undefined : 1) : []));
    });
    this.lostSince = null;
    this.inDoubt = false;
  }

  /** Whether there was anything to catch up with. */
  private async catchUpWithLog(): Promise<boolean> {
    const missed = await loadEntriesAfter(this.around.db, this.draft);
    this.advance(missed, false);
    return missed.length > 0;
  }

  private async commit(decide: Decide): Promise<Decision> {
    for (;;) {
      const decision = decide(this.draft, { now: Date.now(), draw: seededDraw(this.draft.setup.seed) });
      if (!decision.ok || decision.entries.length === 0) return decision;
      const { entries } = decision;
      const after = entries.reduce(apply, this.draft);
      if (await this.around.writer.append({ entries, after, ends: isOver(after) })) {
        this.advance(entries, true, after);
        return decision;
      }
      await this.catchUpWithLog();
    }
  }

  private advance(entries: Entry[], own: boolean, last?: Draft): void {
    for (const entry of entries) {
      const before = this.draft;
      this.draft = last && entry === entries.at(-1) ? last : apply(before, entry);
      this.attendance.unseatRevoked(this.draft);
      this.around.announce(changeOf(before, entry, this.draft, own));
    }
  }

  private noteFailure(): void {
    this.inDoubt = true;
    this.noteLoss(Date.now());
  }

  private noteLoss(since: number | null): void {
    if (since !== null) this.lostSince = Math.min(since, this.lostSince ?? since);
  }

  private dueAt(draft: Draft, now: number): number | null {
    return this.around.isHidden() ? null : actAt(draft, this.around.heartbeat, now);
  }

  private setTimer(): void {
    const now = Date.now();
    let time = this.dueAt(this.draft, now);
    if (this.attendance.corrections(this.draft, now).length > 0) time = now;
    if (this.lostSince !== null) time = now + RETRY_MS;
    if (this.closed) time = null;
    // Waking early does no harm, so a choice, which only puts the deadline off, leaves the timer as it is.
    if (time !== null && now < this.wakesAt && this.wakesAt <= time) return;
    clearTimeout(this.timer);
    this.wakesAt = time ?? Infinity;
    this.timer = time === null ? undefined : setTimeout(() => this.wake(), Math.min(time - now, MAX_TIMER_MS));
  }

  private wake(): void {
    this.wakesAt = Infinity;
    void this.settle();
  }
}
