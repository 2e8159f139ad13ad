import { io, type Socket } from 'socket.io-client';
import type { Choice } from '@/lib/draft/choose';
import {
  DRAFT_NAMESPACE,
  PROBE_EVERY_MS,
  PROBE_PATIENCE_MS,
  type ClientEvents,
  type Handshake,
  type Reply,
  type ServerEvents,
} from '@/lib/draft/protocol';
import type { RefereeAct } from '@/lib/draft/referee';
import type { Refusal } from '@/lib/draft/refusal';
import { sideOf, type Role } from '@/lib/draft/room-address';
import { applyUpdate } from '@/lib/draft/update';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { linkSecret } from './address';
import { newSeatToken, readKey, writeKey } from './browser-keys';

const REPLY_MS = 10_000;

/** By then the server has given up on a link that went silent, and has stopped the clock. */
const SILENCE_MS = PROBE_PATIENCE_MS + 2 * PROBE_EVERY_MS;

type DraftSocket = Socket<ServerEvents, ClientEvents>;

/** After a longer drop the captain may have walked away, so the clock waits for them to say that they are ready. */
const BRIEF_DROP_MS = 30_000;

export interface RoomState {
  view: DraftView;
  connection: 'connecting' | 'live' | 'reconnecting';
  /** The server's time minus this device's. */
  clockSkew: number;
  problem: Refusal | 'no-reply' | null;
  /** Whether the server has accepted this page's referee's token. */
  referee: boolean;
}

/** Keeps one page's view of a draft current, across lost connections. */
export class DraftClient {
  private state: RoomState;
  private socket: DraftSocket | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private drop: { at: number; view: DraftView } | undefined;

  /** The seat that this page takes if the browser has its token. Without one it only watches. */
  private side: Side | undefined;
  private tokenRevoked = false;
  private refereeToken: string | undefined;

  constructor(
    view: DraftView,
    private readonly role: Role | undefined,
  ) {
    this.side = sideOf(role);
    this.state = { view, connection: 'connecting', clockSkew: 0, problem: null, referee: false };
  }

  private onChange = (): void => undefined;

  readonly snapshot = (): RoomState => this.state;

  /** Connects, and stays connected until the returned function is called. */
  readonly subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    const { id: draftId, bot } = this.state.view;
    const kept = readKey('referee', draftId, 'referee');
    if (this.role === 'referee') this.refereeToken = linkSecret() ?? kept ?? '';
    else if (bot) this.refereeToken = kept;
    const socket: DraftSocket = io(DRAFT_NAMESPACE, {
      auth: (send) =>
        send({
          draftId,
          seatToken: this.side && readKey('seat', draftId, this.side),
          refereeToken: this.refereeToken,
          answersProbes: true,
        } satisfies Handshake),
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelayMax: 3000,
      forceNew: true,
    });
    socket.on('view', (view, now) => {
      this.set({ view, connection: 'live', clockSkew: now - Date.now(), problem: null });
      if (view.viewer !== 'spectator') this.expectProbe(socket);
      this.resumeAfterBriefDrop(view);
    });
    socket.on('connect', () => this.confirmReferee(socket));
    socket.on('update', (update, now) => {
      const view = applyUpdate(this.state.view, update);
      if (view) this.set({ view, clockSkew: now - Date.now() });
      else socket.emit('sync', {}, () => undefined);
    });
    socket.on('probe', (ack) => {
      ack();
      this.expectProbe(socket);
    });
    socket.on('refused', ({ refusal }) => {
      if (refusal === 'not-referee') this.refereeToken = undefined;
      if (refusal === 'bad-token') {
        // A token whose claim never arrived is unknown to the server, but the seat is still to be had.
        this.tokenRevoked = this.side !== undefined && this.state.view.seats[this.side].claims > 0;
        if (!this.tokenRevoked || linkSecret()) return;
      }
      this.set({ problem: refusal, referee: this.state.referee && refusal !== 'not-referee' });
    });
    socket.on('connect_error', () => this.set({ connection: 'reconnecting' }));
    socket.on('disconnect', (reason) => {
      clearTimeout(this.silence);
      // Socket.IO does not come back by itself when it was the server that hung up.
      if (reason === 'io server disconnect') this.silence = setTimeout(() => socket.connect(), SILENCE_MS);
      this.drop ??= { at: Date.now(), view: this.state.view };
      this.set({ connection: 'reconnecting' });
    });
    // Pasting a referee's link over a mangled one changes only what follows the "#", which loads no page.
    const retryAsReferee = (): void => {
      if (this.role !== 'referee' || !linkSecret()) return;
      this.refereeToken = linkSecret();
      socket.disconnect().connect();
    };
    addEventListener('hashchange', retryAsReferee);
    this.socket = socket;
    return () => {
      removeEventListener('hashchange', retryAsReferee);
      clearTimeout(this.silence);
      socket.off().disconnect();
    };
  };

  /** The token is stored before it is sent, so a lost reply cannot lose the seat. */
  async claim(side: Side, name: string, invitation: string | undefined): Promise<boolean> {
    const draftId = this.state.view.id;
    const earlier = this.tokenRevoked ? undefined : readKey('seat', draftId, side);
    const seatToken = earlier ?? newSeatToken();
    writeKey('seat', draftId, side, seatToken);
    this.side = side;
    this.tokenRevoked = false;
    const reply = await this.ask((socket) => socket.emitWithAck('claim', { side, name, invitation, seatToken }));
    if (reply?.ok === false && reply.refusal !== 'not-stored' && !earlier) writeKey('seat', draftId, side, null);
    return reply?.ok === true;
  }

  async ready(): Promise<void> {
    await this.ask((socket) => socket.emitWithAck('ready', {}));
  }

  async choose(choice: Choice): Promise<void> {
    await this.ask((socket) => socket.emitWithAck('choose', choice));
  }

  async rename(name: string): Promise<boolean> {
    return (await this.ask((socket) => socket.emitWithAck('rename', { name })))?.ok === true;
  }

  /** Gives the secret with which another device joins this seat. */
  async invite(): Promise<string | undefined> {
    const reply = await this.ask<{ invitation: string }>((socket) => socket.emitWithAck('invite', {}));
    return reply?.ok ? reply.invitation : undefined;
  }

  /** Gives null unless the act was carried out. */
  async act(act: RefereeAct): Promise<{ invitation?: string } | null> {
    const reply = await this.ask<{ invitation?: string }>((socket) => socket.emitWithAck('referee', act));
    return reply?.ok ? reply : null;
  }

  /** The server speaks up only about a wrong token, and does so before it answers anything. */
  private confirmReferee(socket: DraftSocket): void {
    if (this.refereeToken === undefined) return;
    socket.emit('sync', {}, () => {
      if (this.refereeToken === undefined) return this.set({ problem: 'not-referee' });
      // Only now, or a mangled link would overwrite a good key.
      writeKey('referee', this.state.view.id, 'referee', this.refereeToken);
      this.set({ referee: true });
    });
  }

  private expectProbe(socket: DraftSocket): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => socket.disconnect().connect(), SILENCE_MS);
  }

  private resumeAfterBriefDrop(view: DraftView): void {
    const { drop } = this;
    this.drop = undefined;
    if (!drop || view.viewer === 'spectator' || Date.now() - drop.at > BRIEF_DROP_MS) return;
    const nothingMissed = drop.view.events.length === view.events.length;
    if (nothingMissed && drop.view.seats[view.viewer].ready && view.endedAt === null) void this.ready();
  }

  /** Gives null as soon as the connection drops. The view that follows the reconnection shows what came of it. */
  private async ask<Extra>(
    send: (socket: ReturnType<DraftSocket['timeout']>) => Promise<Reply<Extra>>,
  ): Promise<Reply<Extra> | null> {
    this.set({ problem: null });
    const reply = this.socket?.connected ? await send(this.socket.timeout(REPLY_MS)).catch(() => null) : null;
    if (reply?.ok === false) this.set({ problem: reply.refusal });
    if (!reply && this.socket?.connected) this.set({ problem: 'no-reply' });
    return reply;
  }

  private set(changes: Partial<RoomState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}
