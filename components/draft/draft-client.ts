import { io, type Socket } from 'socket.io-client';
import type { Choice } from '@/lib/draft/choose';
import { DRAFT_NAMESPACE, type ClientEvents, type Reply, type ServerEvents } from '@/lib/draft/protocol';
import type { Refusal } from '@/lib/draft/refusal';
import { applyUpdate } from '@/lib/draft/update';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { newSeatToken, readKey, writeKey } from './browser-keys';

const REPLY_MS = 10_000;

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
  private socket: Socket<ServerEvents, ClientEvents> | undefined;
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
    const socket: Socket<ServerEvents, ClientEvents> = io(DRAFT_NAMESPACE, {
      auth: (send) => send({ draftId, seatToken: this.side && readKey('seat', draftId, this.side) }),
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      reconnectionDelayMax: 3000,
      forceNew: true,
    });
    socket.on('view', (view, now) => {
      this.set({ view, connection: 'live', clockSkew: now - Date.now() });
      this.resumeAfterBriefDrop(view);
    });
    socket.on('update', (update, now) => {
      const view = applyUpdate(this.state.view, update);
      if (view) this.set({ view, clockSkew: now - Date.now() });
      else socket.emit('sync', {}, () => undefined);
    });
    socket.on('refused', ({ refusal }) => this.set({ problem: refusal }));
    socket.on('connect_error', () => this.set({ connection: 'reconnecting' }));
    socket.on('disconnect', () => {
      this.drop ??= { at: Date.now(), view: this.state.view };
      this.set({ connection: 'reconnecting' });
    });
    this.socket = socket;
    return () => void socket.off().disconnect();
  };

  /** The token is stored before it is sent, so a lost reply cannot lose the seat. */
  async claim(side: Side, name: string, invitation: string | undefined): Promise<boolean> {
    const draftId = this.state.view.id;
    const earlier = readKey('seat', draftId, side);
    const seatToken = earlier ?? newSeatToken();
    writeKey('seat', draftId, side, seatToken);
    this.side = side;
    const reply = await this.ask((socket, ack) => socket.emit('claim', { side, name, invitation, seatToken }, ack));
    if (reply?.ok === false && reply.refusal !== 'not-stored' && !earlier) writeKey('seat', draftId, side, null);
    return reply?.ok === true;
  }

  async ready(): Promise<void> {
    await this.ask((socket, ack) => socket.emit('ready', {}, ack));
  }

  async choose(choice: Choice): Promise<boolean> {
    return (await this.ask((socket, ack) => socket.emit('choose', choice, ack)))?.ok === true;
  }

  private resumeAfterBriefDrop(view: DraftView): void {
    const { drop } = this;
    this.drop = undefined;
    if (!drop || view.viewer === 'spectator' || Date.now() - drop.at > BRIEF_DROP_MS) return;
    const nothingMissed = drop.view.events.length === view.events.length;
    if (nothingMissed && drop.view.seats[view.viewer].ready && view.phase !== 'finished') void this.ready();
  }

  private async ask(
    send: (socket: Socket<ServerEvents, ClientEvents>, ack: (reply: Reply) => void) => void,
  ): Promise<Reply | null> {
    this.set({ problem: null });
    const reply = await new Promise<Reply | null>((resolve) => {
      if (this.socket?.connected) send(this.socket, resolve);
      setTimeout(resolve, REPLY_MS, null);
    });
    if (!reply?.ok) this.set({ problem: reply?.refusal ?? 'no-reply' });
    return reply;
  }

  private set(changes: Partial<RoomState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange();
  }
}
