import { RECENT_DRAFTS, summarise, type DraftSummary, type LobbyLists } from '@/lib/draft/summary';
import type { Database } from '../db/open-database';
import type { DraftHub } from './draft-hub';
import { listFinishedDrafts } from './list-drafts';

/** The public drafts that are live, the latest start first, and those that finished last. */
export class Lobby {
  private lastListed: DraftSummary[] = [];

  constructor(
    private readonly db: Database,
    private readonly hub: DraftHub,
  ) {}

  async list(): Promise<LobbyLists & { now: number }> {
    const recent = await this.recent();
    const startOf = ({ startedAt, createdAt }: DraftSummary): number => startedAt ?? createdAt;
    const live = this.hub.listLive().map(summarise);
    return { live: live.sort((a, b) => startOf(b) - startOf(a)), recent, now: Date.now() };
  }

  // Tools poll the lobby. A finished draft never changes, so its log is read only when it enters the list.
  private async recent(): Promise<DraftSummary[]> {
    const rows = await this.db.draft.findMany({
      where: { listed: true, finishedAt: { not: null } },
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
