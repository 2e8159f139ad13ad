import { refuse, type Decision } from '@/lib/draft/decision';
import type { Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { isLive } from '@/lib/draft/summary';
import type { DraftView } from '@/lib/draft/view';
import { Heartbeat } from '../cluster/heartbeat';
import type { Database } from '../db/open-database';
import type { Change } from './change';
import { nodesIn } from './keeping-time';
import { LiveDraft, type Decide } from './live-draft';
import { loadDraft } from './load-draft';
import type { LogStore } from './log/log-store';
import { LogWriter } from './log/log-writer';
import { openLogStore } from './log/open-log-store';
import { Visit } from './visit';

interface Slot {
  loading: Promise<LiveDraft | null>;
  live: LiveDraft | null;
  visitors: number;
}

/** Keeps in memory the drafts that someone is in or that have something scheduled. The rest are only in the database. */
export class DraftHub {
  readonly heartbeat: Heartbeat;

  /** Told of the drafts in each commit of this node. */
  onCommit: (drafts: Pick<Draft, 'id' | 'seq'>[]) => void = () => undefined;

  /** Whether an administrator has hidden a draft. It then cannot be visited or watched. */
  isHidden: (id: string) => boolean = () => false;

  private readonly slots = new Map<string, Slot>();
  private readonly listeners: ((change: Change) => void)[] = [];
  private readonly store: LogStore;
  private readonly writer: LogWriter;
  private closing: Promise<void> | undefined;

  constructor(private readonly db: Database) {
    this.store = openLogStore(db);
    this.writer = new LogWriter(this.store, (drafts) => this.onCommit(drafts));
    this.heartbeat = new Heartbeat(db, {
      isNeeded: () => this.inMemory().some((live) => live.isClockRunning),
      onTrouble: (since) => this.inMemory().forEach((live) => void live.settle(since)),
      onDeath: () => this.inMemory().forEach((live) => void live.settle()),
    });
  }

  /** How many drafts are in memory. */
  get size(): number {
    return this.slots.size;
  }

  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  /** Enters a draft as a spectator. The caller must end the visit. */
  async visit(id: string, { evenHidden = false } = {}): Promise<Visit | null> {
    if (!evenHidden && this.isHidden(id)) return null;
    const stay = await this.enter(id);
    return stay && new Visit(stay.live, stay.leave);
  }

  /** The draft as the audience sees it now. */
  async watch(id: string, { evenHidden = false } = {}): Promise<DraftView | null> {
    const visit = await this.visit(id, { evenHidden });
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

  /** The drafts on this node that the lobby shows as live, as the audience sees them. */
  listLive(): DraftView[] {
    return this.inMemory()
      .map((live) => live.view('spectator'))
      .filter(isLive);
  }

  /** How far this node has read a draft that is in memory and not over. */
  openAt(id: string): number | null {
    return this.slots.get(id)?.live?.openAt ?? null;
  }

  ids(): string[] {
    return [...this.slots.keys()];
  }

  /** Takes in entries that another node wrote, of which the first has the number `seq`. */
  async learn(id: string, seq: number, entries: Entry[]): Promise<void> {
    await this.slots.get(id)?.live?.learn(seq, entries);
  }

  /** Waits for the requests under way. Clocks time nobody out afterwards. */
  async drain(): Promise<void> {
    await Promise.all(this.inMemory().map((live) => live.close()));
  }

  close(): Promise<void> {
    this.heartbeat.stop();
    return (this.closing ??= this.drain().then(() => this.store.close()));
  }

  private inMemory(): LiveDraft[] {
    return [...this.slots.values()].flatMap(({ live }) => live ?? []);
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
      // A copy that was already here may be a moment behind what another node has told this caller.
      if (!this.heartbeat.isAlone) await slot.live?.refresh();
      slot.live = await slot.loading;
    } finally {
      if (!slot.live) leave();
    }
    return slot.live && { live: slot.live, leave };
  }

  private async load(id: string): Promise<LiveDraft | null> {
    const draft = await loadDraft(this.db, id);
    if (!draft) return null;
    await this.heartbeat.learn(nodesIn(draft));
    const live = new LiveDraft(draft, {
      db: this.db,
      writer: this.writer,
      heartbeat: this.heartbeat,
      announce: (change) => this.announce(change),
      isHidden: () => this.isHidden(id),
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
