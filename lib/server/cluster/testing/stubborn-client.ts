import { setTimeout as sleep } from 'node:timers/promises';
import { io, type Socket } from 'socket.io-client';
import { ownTurn } from '@/lib/draft/board';
import { legalOptions } from '@/lib/draft/legality';
import { DRAFT_NAMESPACE } from '@/lib/draft/protocol';
import { applyUpdate } from '@/lib/draft/update';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';

interface Orders {
  urls: string[];
  draftId: string;
  random: () => number;
  /** A spectator has none. */
  side?: Side;
  /** The turns that a captain lets time out. */
  sleepsOn?: number[];
}

/** Goes back to any node whenever it is cut off, and plays its part until it has seen the draft finish. */
export async function stayToTheEnd({ urls, draftId, random, side, sleepsOn = [] }: Orders) {
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]!;
  const seatToken = side && `the token of ${draftId} for the ${side}`;
  const acknowledged: { turn: number; option: string }[] = [];
  let view = null as DraftView | null;
  let socket: Socket | undefined;
  let seated = false;

  function connect() {
    view = null;
    const auth = { draftId, seatToken: seated ? seatToken : undefined };
    const opened = io(pick(urls) + DRAFT_NAMESPACE, {
      auth,
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
    });
    opened.on('view', (whole) => (view = whole));
    opened.on('update', (update) => {
      const next = view && applyUpdate(view, update);
      if (next) view = next;
      else opened.emit('sync', {});
    });
    for (const event of ['connect_error', 'disconnect'])
      opened.on(event, () => socket === opened && (socket = undefined));
    return opened;
  }
  const ask = (event: string, payload: object) =>
    socket!
      .timeout(30_000)
      .emitWithAck(event, payload)
      .catch(() => null);

  for (; view?.phase !== 'finished'; await sleep(100 + random() * 400)) {
    socket ??= connect();
    const now = view as DraftView | null;
    if (!side || !now || !socket.connected) continue;
    const turn = ownTurn(now);
    if (now.viewer !== side) seated = Boolean((await ask('claim', { side, name: side, seatToken }))?.ok);
    else if (!now.seats[side].ready) await ask('ready', {});
    else if (turn && !sleepsOn.includes(turn.index)) {
      const choice = { turn: turn.index, option: pick(legalOptions(now, turn)) };
      if ((await ask('choose', choice))?.ok) acknowledged.push(choice);
    }
  }
  socket?.disconnect();
  return { view: view as DraftView, acknowledged };
}
