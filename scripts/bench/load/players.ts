import { io, type Socket } from 'socket.io-client';
import { TO_OLD_ROLE } from '@/lib/captains-mode/vocabulary';
import { DRAFT_NAMESPACE, type Handshake } from '@/lib/draft/protocol';
import type { Update } from '@/lib/draft/update';
import type { Side, Turn } from '@/lib/preset/preset';

const PATIENCE_MS = 60_000;

export type Protocol = 'old' | 'own';

/** How a client of one protocol does each thing. */
interface Player {
  connect: (url: string, draftId: string) => Promise<Socket>;
  sit: (socket: Socket, side: Side) => Promise<void>;
  choose: (socket: Socket, turn: Turn, index: number, option: string) => Promise<void>;
  onChoice: (socket: Socket, listener: (option: string | undefined) => void) => void;
}

function open(url: string, greeting: string, options: object): Promise<Socket> {
  const socket = io(url, {
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    timeout: PATIENCE_MS,
    ...options,
  });
  return new Promise((resolve, reject) => {
    socket.once(greeting, () => resolve(socket)).once('connect_error', reject);
    socket.once('disconnect', (reason) => reject(new Error(reason)));
  });
}

export async function ask(
  socket: Socket,
  event: string,
  payload: object,
  expected: Record<string, unknown> = {},
): Promise<void> {
  const reply = await socket.timeout(PATIENCE_MS).emitWithAck(event, payload);
  if (Object.entries(expected).some(([key, value]) => reply?.[key] !== value)) throw new Error(`${event} was refused`);
}

export const PLAYERS: Record<Protocol, Player> = {
  old: {
    connect: (url, draftId) => open(url, 'draft_state', { query: { draftId } }),
    sit: (socket, side) =>
      ask(socket, 'set_role', { role: TO_OLD_ROLE[side], name: side }, { yourPlayerType: TO_OLD_ROLE[side] }),
    choose(socket, { owner, action }, _, chosenOptionId) {
      const player = TO_OLD_ROLE[owner];
      const act = {
        player,
        executingPlayer: player,
        actionType: action,
        chosenOptionId,
        isRandomlyChosen: false,
        offset: 0,
      };
      return ask(socket, 'act', act, { status: 'ok' });
    },
    onChoice: (socket, listener) => socket.on('playerEvent', (event) => listener(event.chosenOptionId)),
  },
  // As the draft page does it, probes and all.
  own: {
    async connect(url, draftId) {
      const socket = await open(url + DRAFT_NAMESPACE, 'view', {
        auth: { draftId, answersProbes: true } satisfies Handshake,
      });
      return socket.on('probe', (ack) => ack());
    },
    sit: (socket, side) => ask(socket, 'claim', { side, name: side }, { ok: true }),
    choose: (socket, _, turn, option) => ask(socket, 'choose', { turn, option }, { ok: true }),
    onChoice: (socket, listener) =>
      socket.on('update', ({ events }: Update) =>
        events.forEach((event) => listener(event.type === 'choice' ? event.option : undefined)),
      ),
  },
};
