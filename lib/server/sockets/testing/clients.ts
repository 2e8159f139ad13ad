import { io } from 'socket.io-client';
import { expect, onTestFinished, vi } from 'vitest';
import { DRAFT_NAMESPACE } from '@/lib/draft/protocol';

/** A real socket that notes, in order, every message and acknowledgement it gets. */
function recorded(url: string, options: object) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnection: false, ...options });
  const log: [string, any][] = [];
  socket.onAny((event, payload) => log.push([event, payload]));
  socket.on('disconnect', (reason) => log.push(['disconnect', reason]));
  onTestFinished(() => void socket.disconnect());

  const all = (event: string) => log.filter(([name]) => name === event).map(([, payload]) => payload);
  return {
    socket,
    log,
    all,
    /** Waits for the nth message of a kind, counting from 1. */
    async nth(event: string, n = 1) {
      await vi.waitFor(() => expect(all(event).length, event).toBeGreaterThanOrEqual(n), {
        timeout: 45_000,
        interval: 10,
      });
      return all(event)[n - 1];
    },
    ask: (event: string, payload: unknown = {}) =>
      new Promise<any>((resolve, reject) => {
        if (all('disconnect').length > 0) return reject(new Error('The socket is closed'));
        socket.timeout(45_000).emit(event, payload, (error: unknown, reply: unknown) => {
          if (error) return reject(error);
          log.push([`ack ${event}`, reply]);
          resolve(reply);
        });
      }),
  };
}

export type Client = ReturnType<typeof recorded>;

export const oldClient = (url: string, draftId: string, options = {}) =>
  recorded(url, { query: { draftId }, ...options });

export const ownClient = (url: string, auth: object) => recorded(url + DRAFT_NAMESPACE, { auth });

export async function post(url: string, body: unknown) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  });
  return response.json();
}

/** Two captains on the old protocol, seated and ready. */
export async function oldCaptains(url: string, draftId: string, tokens: Record<string, string> = {}) {
  const [host, guest] = [oldClient(url, draftId), oldClient(url, draftId)];
  const seated = [
    await host.ask('set_role', { role: 'HOST', name: 'Red', seatToken: tokens.host }),
    await guest.ask('set_role', { role: 'GUEST', name: 'Blue', seatToken: tokens.guest }),
  ];
  expect(seated.map((state) => state.yourPlayerType)).toEqual(['HOST', 'GUEST']);
  await host.ask('ready');
  await guest.ask('ready');
  return { host, guest, tokens: { host: seated[0].seatToken, guest: seated[1].seatToken } };
}

export const act = (player: string, actionType: string, chosenOptionId: string) => ({
  player,
  executingPlayer: player,
  actionType,
  chosenOptionId,
});
