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
import type { Refusal } from '@/lib/draft/refusal';
import { applyUpdate } from '@/lib/draft/update';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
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
}

/** Keeps one page's view of a draft current, across lost connections. */
export class DraftClient {
  private state: RoomState;
  private socket: DraftSocket | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;
  private drop: { at: number; view: DraftView } | undefined;

  constructor(
    view: DraftView,
    /** The seat that this page takes if the browser has its token. Without one it only watches. */
    private side: Side | undefined,
  ) {
    this.state = { view, connection: 'connecting', clockSkew: 0, problem: null };
  }

  private onChange = (): void => undefined;

  readonly snapshot = (): RoomState => this.state;

  /** Connects, and stays connected until the returned function is called. */
  readonly subscribe = (onChange: () => void): (() => void) => {
    this.onChange = onChange;
    const draftId = this.state.view.id;
    const socket: DraftSocket = io(DRAFT_NAMESPACE, {
      auth: (send) =>
        send({
          draftId,
          seatToken: this.side && readKey('seat', draftId, this.side),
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
      // A token whose claim never arrived is unknown to the server, but the seat is still to be had.
      const neverClaimed = this.side && this.state.view.seats[this.side].claims === 0;
      if (!(refusal === 'bad-token' && neverClaimed)) this.set({ problem: refusal });
    });
    socket.on('connect_error', () => this.set({ connection: 'reconnecting' }));
    socket.on('disconnect', () => {
      clearTimeout(this.silence);
      this.drop ??= { at: Date.now(), view: this.state.view };
      this.set({ connection: 'reconnecting' });
    });
    this.socket = socket;
    return () => {
      clearTimeout(this.silence);
      socket.off().disconnect();
    };
  };

  /** The token is stored before it is sent, so a lost reply cannot lose the seat. */
  async claim(side: Side, name: string, invitation: string | undefined): Promise<boolean> {
    const draftId = this.state.view.id;
    const earlier = readKey('seat', draftId, side);
    const seatToken = earlier ?? newSeatToken();
    writeKey('seat', draftId, side, seatToken);
    this.side = side;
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

  private expectProbe(socket: DraftSocket): void {
    clearTimeout(this.silence);
    this.silence = setTimeout(() => socket.disconnect().connect(), SILENCE_MS);
  }

  private resumeAfterBriefDrop(view: DraftView): void {
    const { drop } = this;
    this.drop = undefined;
    if (!drop || view.viewer === 'spectator' || Date.now() - drop.at > BRIEF_DROP_MS) return;
    const nothingMissed = drop.view.events.length === view.events.length;
    if (nothingMissed && drop.view.seats[view.viewer].ready && view.phase !== 'finished') void this.ready();
  }

  /** Gives null as soon as the connection drops. The view that follows the reconnection shows what came of it. */
  private async ask(send: (socket: ReturnType<DraftSocket['timeout']>) => Promise<Reply>): Promise<Reply | null> {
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
