import type { Server } from 'socket.io';
import { DRAFT_NAMESPACE } from '@/lib/draft/protocol';
import type { Database } from '../db/open-database';
import type { DraftHub } from '../drafts/draft-hub';
import type { Lobby } from '../drafts/lobby';
import { dismissSuspended } from './dismiss-suspended';
import { draftsOfTournaments } from './tournament-drafts';

const POLL_MS = 1000;

interface Node {
  db: Database;
  io: Server;
  drafts: DraftHub;
  lobby: Lobby;
}

/**
 * Carries administrators' acts, from whichever process, into the live drafts. It keeps what is hidden in memory, so that
 * a draft needs no query for it, sends away whoever is in one, and dismisses referees who have been suspended.
 */
export class HiddenWatch {
  private drafts = new Set<string>();
  private presets = new Set<string>();
  private stamp = '';
  private dismissedAtStamp = '';
  private queue = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  private constructor(private readonly node: Node) {
    node.drafts.isHidden = (id) => this.drafts.has(id);
    node.lobby.isShown = ({ id, presetId }) => !this.drafts.has(id) && !this.presets.has(presetId ?? '');
  }

  static async start(node: Node): Promise<HiddenWatch> {
    const watch = new HiddenWatch(node);
    await watch.refresh();
    watch.pollLater();
    return watch;
  }

  /** Call it after an act. Other nodes notice by polling. */
  refresh(): Promise<void> {
    const done = this.queue.then(async () => {
      await this.read();
      this.sendAway();
      await this.dismissReferees();
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.timer);
    return this.queue;
  }

  private pollLater(): void {
    if (this.closed) return;
    const again = (): void => this.pollLater();
    // The heartbeat reports a database that is away.
    this.timer = setTimeout(() => void this.refresh().then(again, again), POLL_MS).unref();
  }

  private async read(): Promise<void> {
    const { db, lobby } = this.node;
    // The log only grows, and every hiding adds to it. Ids are not committed in order, so the count is taken.
    const stamp = `${await db.adminAct.count()} ${await db.hiding.count()}`;
    if (stamp === this.stamp) return;
    const rows = await db.hiding.findMany({ select: { kind: true, targetId: true } });
    const idsOf = (kind: string): string[] => rows.flatMap((row) => (row.kind === kind ? row.targetId : []));
    const ofTournaments = await draftsOfTournaments(db, idsOf('tournament'));
    this.drafts = new Set([...idsOf('draft'), ...ofTournaments]);
    this.presets = new Set(idsOf('preset'));
    this.stamp = stamp;
    lobby.withdrawHidden();
  }

  private async dismissReferees(): Promise<void> {
    if (this.dismissedAtStamp === this.stamp) return;
    if (await dismissSuspended(this.node.db, this.node.drafts)) this.dismissedAtStamp = this.stamp;
  }

  /** A client whose transport is closed connects again, and is told that there is no such draft. */
  private sendAway(): void {
    const { io, drafts } = this.node;
    if (this.drafts.size === 0 || !drafts.ids().some((id) => this.drafts.has(id))) return;
    for (const { sockets } of [io.of('/'), io.of(DRAFT_NAMESPACE)]) {
      for (const socket of [...sockets.values()]) if (this.drafts.has(socket.data.draftId)) socket.conn.close(true);
    }
  }
}
