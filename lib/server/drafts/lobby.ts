import { isLive, RECENT_DRAFTS, summarise, type DraftSummary, type LobbyLists } from '@/lib/draft/summary';
import type { Database } from '../db/open-database';
import type { Change } from './change';
import type { DraftHub } from './draft-hub';
import { listFinishedDrafts, PUBLIC_RESULTS } from './list-drafts';

export interface LobbyNews {
  /** `changed`: it has become live, started, resumed or had a captain renamed. `gone`: it is no longer live. */
  kind: 'changed' | 'progressed' | 'finished' | 'gone';
  draft: DraftSummary;
}

export interface LobbyListener {
  /** No news is made while nobody listens. */
  isListening: () => boolean;
  hear: (news: LobbyNews) => void;
}

/** The public drafts that are live, the latest start first, and those that finished last. */
export class Lobby {
  /** False for a draft that an administrator has hidden, or whose preset they have. */
  isShown: (draft: DraftSummary) => boolean = () => true;

  private lastListed: DraftSummary[] = [];
  private readonly listeners: LobbyListener[] = [];
  private share: ((news: LobbyNews) => void) | undefined;
  /** What the other nodes have said is live on them. */
  private readonly elsewhere = new Map<number, Map<string, DraftSummary>>();

  constructor(
    private readonly db: Database,
    private readonly hub: DraftHub,
  ) {
    hub.onChange((change) => {
      const news =
        change.own && (this.share || this.listeners.some(({ isListening }) => isListening())) && newsOf(change);
      if (!news) return;
      this.share?.(news);
      this.tell(news);
    });
  }

  listen(listener: LobbyListener): void {
    this.listeners.push(listener);
  }

  async list(): Promise<LobbyLists & { now: number }> {
    const recent = await this.recent();
    for (const node of this.elsewhere.keys())
      if (this.hub.heartbeat.healthOf(node) === 'dead') this.elsewhere.delete(node);
    const others = [...this.elsewhere.values()]
      .flatMap((live) => [...live.values()])
      .filter(({ id }) => this.hub.openAt(id) === null);
    const live = new Map([...others, ...this.listOwn()].filter(this.isShown).map((draft) => [draft.id, draft]));
    for (const { id } of recent) live.delete(id);
    const startOf = ({ startedAt, createdAt }: DraftSummary): number => startedAt ?? createdAt;
    return { live: [...live.values()].sort((a, b) => startOf(b) - startOf(a)), recent, now: Date.now() };
  }

  listOwn(): DraftSummary[] {
    return this.hub.listLive().map(summarise);
  }

  shareWith(otherNodes: (news: LobbyNews) => void): void {
    this.share = otherNodes;
  }

  /** News from another node. */
  hear(node: number, news: LobbyNews): void {
    this.tell(news);
    if (news.kind === 'finished' || news.kind === 'gone') return;
    this.elsewhere.set(node, (this.elsewhere.get(node) ?? new Map()).set(news.draft.id, news.draft));
  }

  hearList(node: number, live: DraftSummary[]): void {
    this.elsewhere.set(node, new Map(live.map((draft) => [draft.id, draft])));
  }

  /** Takes what has just been hidden off the lists that are open. */
  withdrawHidden(): void {
    const others = [...this.elsewhere.values()].flatMap((live) => [...live.values()]);
    for (const draft of [...this.listOwn(), ...others, ...this.lastListed]) {
      if (!this.isShown(draft)) this.tell({ kind: 'gone', draft }, true);
    }
  }

  private tell(news: LobbyNews, evenHidden = false): void {
    for (const live of this.elsewhere.values()) live.delete(news.draft.id);
    if (!evenHidden && !this.isShown(news.draft)) return;
    for (const { isListening, hear } of this.listeners) if (isListening()) hear(news);
  }

  // Tools poll the lobby. A finished draft never changes, so its log is read only when it enters the list.
  private async recent(): Promise<DraftSummary[]> {
    const rows = await this.db.draft.findMany({
      where: PUBLIC_RESULTS,
      orderBy: [{ finishedAt: 'desc' }, { id: 'desc' }],
      take: RECENT_DRAFTS,
      select: { id: true },
    });
    const ids = rows.map(({ id }) => id);
    const known = new Map(this.lastListed.map((draft) => [draft.id, draft]));
    const unknown = ids.filter((id) => !known.has(id));
    if (unknown.length > 0) {
      const views = await listFinishedDrafts(this.db, { id: { in: unknown } }, { take: unknown.length });
      for (const view of views) known.set(view.id, summarise(view));
    }
    this.lastListed = ids.flatMap((id) => known.get(id) ?? []);
    return this.lastListed;
  }
}

function newsOf({ type, seenBy }: Change): LobbyNews | null {
  const { before, after } = seenBy('spectator');
  if (after.private) return null;
  const draft = summarise(after);
  if (after.phase === 'finished') return { kind: 'finished', draft };
  if (!isLive(after)) return isLive(before) ? { kind: 'gone', draft } : null;
  const starts = before.phase !== 'running' && after.phase === 'running';
  return { kind: !isLive(before) || starts || type === 'renamed' ? 'changed' : 'progressed', draft };
}
