import { expect, test } from 'vitest';
import { emitTo } from './emit-to';
import { oldClient, ownClient } from './testing/clients';
import { socketSite } from './testing/socket-site';

// Around the two lengths at which a frame's header grows, in characters of one to four bytes.
const TEXTS = [90, 65_500].flatMap((start) =>
  Array.from({ length: 40 }, (_, n) => `é漢🏰${'x'.repeat(start + n - 9)}`),
);

test.each([
  ['a WebSocket', ['websocket']],
  ['polling', ['polling']],
  ['polling that becomes a WebSocket', ['polling', 'websocket']],
])('over %s, messages of any length arrive whole, and in order with Socket.IO’s own', async (_, transports) => {
  const { url, io, create } = await socketSite();
  const client = oldClient(url, await create(['host pick']), { transports });
  await client.nth('draft_state');
  const sockets = [...io.of('/').sockets.values()];
  await expect.poll(() => sockets[0]!.conn.transport.name, { timeout: 20_000 }).toBe(transports.at(-1));
  for (const [index, text] of TEXTS.entries()) {
    emitTo(sockets, 'note', text);
    sockets[0]!.emit('note', index);
    await client.nth('note', 2 * index + 2);
  }
  expect(client.all('note')).toEqual(TEXTS.flatMap((text, index) => [text, index]));
});

test('a crowd in another namespace gets a message, and then the hang-up that follows it', async () => {
  const { url, io, create } = await socketSite();
  const draftId = await create(['host pick']);
  const clients = Array.from({ length: 101 }, () => ownClient(url, { draftId }));
  for (const client of clients) await client.nth('view');
  const sockets = [...io.of('/v1/draft').sockets.values()];
  emitTo(sockets, 'note', 'first');
  emitTo(sockets.slice(0, 1), 'note', 'second');
  for (const socket of sockets) socket.disconnect(true);
  for (const client of clients) expect(await client.nth('disconnect')).toBe('io server disconnect');
  expect(clients.flatMap((client) => client.all('note')).sort()).toEqual([...Array(101).fill('first'), 'second']);
});
