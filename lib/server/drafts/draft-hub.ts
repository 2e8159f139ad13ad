import { refuse, type Decision } from '@/lib/draft/decision';
import { isOver } from '@/lib/draft/draft';
import { isLive } from '@/lib/draft/summary';
import type { DraftView } from '@/lib/draft/view';
import type { Database } from '../db/open-database';
import { Heartbeat } from './heartbeat';
import { LiveDraft, type Change, type Decide } from './live-draft';
import { loadDraft } from './load-draft';
import { LogWriter } from './log-writer';
import { Visit } from './visit';

interface Slot {
  loading: Promise<LiveDraft | null>;
  live: LiveDraft | null;
  visitors: number;
}

/** Keeps in memory the drafts that someone is in or that have something scheduled. The rest are only in the database. */
export class DraftHub {
  private readonly slots = new Map<string, Slot>();
  private readonly listeners: ((change: Change) => void)[] = [];
  private readonly writer: LogWriter;
  private readonly heartbeat: Heartbeat;

  constructor(private readonly db: Database) {
    this.writer = new LogWriter(db);
    this.heartbeat = new Heartbeat(db, () => [...this.slots.values()].some((slot) => slot.live?.isClockRunning));
  }

  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Enters a draft as a spectator. The caller must end the visit. */
  async visit(id: string): Promise<Visit | null> {
    const stay = await this.enter(id);
    return stay && new Visit(stay.live, stay.leave);
  }

  /** The draft as the audience sees it now. */
  async watch(id: string): Promise<DraftView | null> {
    const visit = await this.visit(id);
    const view = visit?.view() ?? null;
    visit?.end();
    return view;
  }

  /** Decides on a draft for a caller that has itself checked who is asking. */
  async submit(id: string, decide: Decide): Promise<Decision> {
    const stay = await this.enter(id);
    if (!stay) return refuse('no-such-draft');
    return stay.live.submit(decide).finally(stay.leave);
  }

  /** The drafts that the lobby shows as live, as the audience sees them. */
  listLive(): DraftView[] {
    return [...this.slots.values()].flatMap(({ live }) => live?.view('spectator') ?? []).filter(isLive);
  }

  async close(): Promise<void> {
    this.heartbeat.stop();
    await Promise.all([...this.slots.values()].map((slot) => slot.live?.close()));
  }

  private async enter(id: string): Promise<{ live: LiveDraft; leave: () => void } | null> {
    const slot = this.slots.get(id) ?? { loading: this.load(id), live: null, visitors: 0 };
    this.slots.set(id, slot);
    slot.visitors++;
    const leave = (): void => {
      slot.visitors--;
      this.evictIfUnused(id);
    };
    try {
      slot.live = await slot.loading;
    } finally {
      if (!slot.live) leave();
    }
    return slot.live && { live: slot.live, leave };
  }

  private async load(id: string): Promise<LiveDraft | null> {
    const draft = await loadDraft(this.db, id);
    if (!draft) return null;
    // A draft that was not in memory, yet has a captain present or a clock running, was cut off by the end of a process.
    const interrupted =
      !isOver(draft) && (draft.seats.host.present || draft.seats.guest.present || draft.clock.running);
    const since = interrupted ? await this.heartbeat.lastBeatAfter(draft.lastEntryAt) : draft.lastEntryAt;
    const live = new LiveDraft(draft, since, {
      db: this.db,
      writer: this.writer,
      announce: (change) => this.announce(change),
      onIdle: () => this.evictIfUnused(id),
    });
    await live.settle();
    return live;
  }

  private announce(change: Change): void {
    for (const listener of this.listeners) {
      try {
        listener(change);
      } catch (error) {
        // The entry is committed, so its request must still be acknowledged.
        console.error(`Could not announce a change to draft ${change.draftId}:`, error);
      }
    }
  }

  private evictIfUnused(id: string): void {
    const slot = this.slots.get(id);
    if (slot?.visitors === 0 && (slot.live?.isIdle ?? true)) this.slots.delete(id);
  }
}
