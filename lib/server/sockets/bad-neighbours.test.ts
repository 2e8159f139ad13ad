import { expect, test, vi } from 'vitest';
import { preset } from '@/lib/draft/testing/table';
import { act, oldCaptains, oldClient, ownClient } from './testing/clients';
import { socketSite } from './testing/socket-site';

const LARGE = preset(['host pick'], Array.from({ length: 2000 }, (_, n) => `option-${n}`).join(' '));

test('a WebSocket client that asks and never reads is dropped, and the draft plays on', async () => {
  const { url, io, create } = await socketSite();
  const id = await create([], { preset: LARGE });
  const { host } = await oldCaptains(url, id);
  const deaf = oldClient(url, id);
  await deaf.nth('draft_state');
  (deaf.socket.io.engine.transport as any).ws.pause();
  for (let n = 0; n < 60; n++) deaf.socket.emit('ready', {}, () => undefined);
  await expect.poll(() => io.engine.clientsCount, { timeout: 40_000 }).toBe(2);
  expect((await host.ask('act', act('HOST', 'pick', 'option-7'))).status).toBe('ok');
});

test('so is a polling client that sends and never polls', async () => {
  const { url, io, create } = await socketSite();
  const address = `${url}/socket.io/?EIO=4&transport=polling&draftId=${await create([], { preset: LARGE })}`;
  const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
  const send = (body: string) => fetch(`${address}&sid=${sid}`, { method: 'POST', body });
  await send('40');
  await expect.poll(() => io.of('/').sockets.size).toBe(1);
  await send(Array.from({ length: 20 }, (_, n) => `42${n}["ready",{}]`).join('\x1e'));
  await expect.poll(() => io.engine.clientsCount, { timeout: 20_000 }).toBe(0);
});

test('a burst of messages is answered in order, and a flood is told why it is cut off', async () => {
  const { url, create } = await socketSite({ rateLimits: true });
  const draftId = await create(['host pick']);
  const [eager, flooder] = [ownClient(url, { draftId }), ownClient(url, { draftId })];
  await eager.ask('claim', { side: 'host', name: '' });
  await Promise.all(Array.from({ length: 80 }, (_, n) => eager.ask('rename', { name: `${n}` })));
  expect(eager.all('update').at(-1).seats.host.name).toBe('79');
  for (let n = 0; n < 2000; n++) flooder.socket.emit('noise');
  await flooder.nth('disconnect');
  expect(flooder.all('message')).toEqual(['Too many messages: the limit is 20 a second.']);
});

test('large messages count as many, so that few of them can wait in memory', async () => {
  const { url, create } = await socketSite({ rateLimits: true });
  const client = ownClient(url, { draftId: await create(['host pick']) });
  const name = 'x'.repeat(900_000);
  expect((await client.ask('rename', { name })).message).toContain('the limit is 16384');
  for (let n = 0; n < 50; n++) client.socket.emit('noise', name);
  await expect(client.ask('sync')).rejects.toThrow('disconnected');
});

test('messages cannot pile up behind one that waits for the database', async () => {
  const { url, io, hub, create } = await socketSite();
  const id = await create(['host pick']);
  vi.spyOn(hub, 'visit').mockReturnValue(new Promise(() => undefined));
  const { socket } = oldClient(url, id);
  await expect.poll(() => io.of('/').sockets.size).toBe(1);
  const closed = new Promise((resolve) => socket.once('disconnect', resolve));
  for (let n = 0; n < 300; n++) socket.emit('ready', {});
  expect(await closed).toMatch(/^transport/);
});

test('one connection cannot pile up sockets by joining again and again', async () => {
  const { url, io, create } = await socketSite();
  const address = `${url}/socket.io/?EIO=4&transport=polling&draftId=${await create(['host pick'])}`;
  const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
  await fetch(`${address}&sid=${sid}`, { method: 'POST', body: Array(500).fill('40').join('\x1e') });
  expect([io.engine.clientsCount, io.of('/').sockets.size]).toEqual([0, 0]);
});

test('what a client says on joining is read, and not kept', async () => {
  const { url, io, create } = await socketSite();
  const draftId = await create(['host pick']);
  const padding = Array(1000).fill({});
  await ownClient(url, { draftId, padding }).nth('view');
  await oldClient(url, draftId, { auth: { padding } }).nth('draft_state');
  const sockets = ['/', '/v1/draft'].flatMap((name) => [...io.of(name).sockets.values()]);
  expect(sockets.map(({ handshake }) => Object.keys(handshake.auth))).toEqual([[], []]);
});

test('a draft that everyone has left goes from memory, and not from the database', async () => {
  const { url, hub, create } = await socketSite();
  const id = await create(['host pick']);
  const { host, guest } = await oldCaptains(url, id);
  for (const client of [host, guest]) client.socket.disconnect();
  await expect.poll(() => hub.size, { timeout: 20_000 }).toBe(0);
  expect(await hub.watch(id)).toMatchObject({ phase: 'paused', seats: { host: { name: 'Red' } } });
});
