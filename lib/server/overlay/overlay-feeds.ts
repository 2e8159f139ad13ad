import { setImmediate as breathe } from 'node:timers/promises';
import { hasEnded } from '@/lib/draft/phase';
import { BLANK_FRAME, type Subject, type TimedFrame } from '@/lib/overlay/frame';
import type { Changed } from '@/lib/tournament/protocol';
import type { Visit } from '../drafts/visit';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { loadFrame, type LoadedFrame } from './load-frame';

/** Catches what another process has written, and retries after a fault. */
const POLL_MS = 5000;

type Viewer = (timed: TimedFrame) => void;

interface Feed {
  subject: Subject;
  delayMs: number;
  /** Each with the JSON of the last frame that it was sent. */
  viewers: Map<Viewer, string>;
  loaded: LoadedFrame | null;
  queued: boolean;
  timer?: NodeJS.Timeout;
  attending?: { id: string; visit: Visit };
}

/** Sends overlays a whole frame whenever theirs changes. Those with the same subject and delay share the work. */
export class OverlayFeeds {
  private readonly feeds = new Map<string, Feed>();
  private queue = Promise.resolve();

  constructor(private readonly hub: TournamentHub) {
    hub.drafts.onChange(({ draftId }) => this.draftChanged(draftId));
    hub.onChange((changed) => this.refreshWhere((feed) => concerns(changed, feed)));
  }

  /** Returns the function that ends it. */
  watch(subject: Subject, delaySeconds: number, viewer: Viewer): () => void {
    const key = `${subject.kind} ${subject.id} ${delaySeconds}`;
    const delayMs = delaySeconds * 1000;
    const feed: Feed = this.feeds.get(key) ?? { subject, delayMs, viewers: new Map(), loaded: null, queued: false };
    this.feeds.set(key, feed);
    feed.viewers.set(viewer, '');
    this.enqueue(feed);
    return () => {
      if (!feed.viewers.delete(viewer) || feed.viewers.size > 0) return;
      end(feed);
      this.feeds.delete(key);
    };
  }

  draftChanged(id: string): void {
    this.refreshWhere(
      ({ subject, loaded }) => subject.id === id || (loaded?.frame.boards.some(({ view }) => view?.id === id) ?? true),
    );
  }

  async close(): Promise<void> {
    this.feeds.forEach(end);
    this.feeds.clear();
    await this.queue;
  }

  private refreshWhere(test: (feed: Feed) => boolean): void {
    for (const feed of this.feeds.values()) if (test(feed)) this.enqueue(feed);
  }

  /** One at a time, with a turn of the event loop between them, so that many overlays cannot hold up a draft. */
  private enqueue(feed: Feed): void {
    if (feed.queued) return;
    feed.queued = true;
    this.queue = this.queue.then(async () => {
      await breathe();
      feed.queued = false;
      clearTimeout(feed.timer);
      if (feed.viewers.size === 0) return;
      const next = await this.refresh(feed).catch((error: unknown) => {
        console.error(`Could not refresh the overlay of ${feed.subject.kind} ${feed.subject.id}:`, error);
        return Infinity;
      });
      const wait = Math.min(POLL_MS, next + feed.delayMs - Date.now());
      if (feed.viewers.size > 0) feed.timer = setTimeout(() => this.enqueue(feed), wait);
    });
  }

  private async refresh(feed: Feed): Promise<number> {
    const loaded = await loadFrame(this.hub.db, feed.subject, Date.now() - feed.delayMs);
    feed.loaded = loaded ?? { frame: BLANK_FRAME, next: Infinity };
    const { frame, next } = feed.loaded;
    const json = JSON.stringify(frame);
    for (const [viewer, sent] of feed.viewers) {
      if (sent === json) continue;
      feed.viewers.set(viewer, json);
      viewer({ frame, at: Date.now() - feed.delayMs });
    }
    await this.attend(feed);
    return next;
  }

  /** A visit makes this process hear at once what another writes to the draft, and stop a clock that a crash left running. */
  private async attend(feed: Feed): Promise<void> {
    const id = feed.loaded?.frame.boards.find(({ view }) => view && !hasEnded(view))?.view?.id;
    if (id === feed.attending?.id) return;
    feed.attending?.visit.end();
    feed.attending = undefined;
    const visit = id && (await this.hub.drafts.visit(id));
    if (!visit) return;
    if (feed.viewers.size === 0) return visit.end();
    feed.attending = { id, visit };
    // The draft may have moved on between the frame and the visit.
    this.enqueue(feed);
  }
}

function end(feed: Feed): void {
  feed.viewers.clear();
  clearTimeout(feed.timer);
  feed.attending?.visit.end();
  feed.attending = undefined;
}

function concerns({ tournamentId, matchIds }: Changed, { subject, loaded }: Feed): boolean {
  if (!loaded) return true;
  if (loaded.tournamentId !== tournamentId) return false;
  const shown = loaded.frame.match?.id;
  return subject.kind === 'tournament' || !shown || matchIds.length === 0 || matchIds.includes(shown);
}
