import { expect, test } from 'vitest';
import { ByteReader } from '@/lib/scenario/format/bytes';
import { repeat } from '@/lib/scenario/format/fields';
import { condition } from '@/lib/scenario/format/trigger-records';
import { ownClient } from '@/lib/server/sockets/testing/clients';
import { socketSite } from '@/lib/server/sockets/testing/socket-site';
import { runXs } from '@/lib/simulator/testing/scenarios';

test('a deeply nested socket message is refused, and the socket stays', async () => {
  const { url, create } = await socketSite();
  const client = ownClient(url, { draftId: await create(['host pick']) });
  await client.nth('view');
  client.socket.io.engine.write(`2/v1/draft,["rename",${'['.repeat(7000)}${']'.repeat(7000)}]`);
  expect((await client.nth('refused')).message).toContain('nested more than 32 deep');
  expect(await client.ask('sync')).toEqual({ ok: true });
});

test('a scenario of countless empty parts is refused before it fills the memory', () => {
  const zeros = new ByteReader(new Uint8Array(12 * 600_000));
  expect(() => repeat(600_000, condition).read(zeros)).toThrow('over 500000 units, effects and other parts');
});

test('XS that chats in an endless loop is refused before it fills the memory', () => {
  expect(() => runXs(`while (true) say("${'x'.repeat(200)}");`)).toThrow('over 1000000 characters of chat');
});

test('XS whose calls overflow the stack is refused', () => {
  const chain = Array.from({ length: 8000 }, (_, n) => `void f${n + 1}() { f${n}(); }`).join('\n');
  expect(() => runXs('f8000();', `void f0() {} ${chain}`)).toThrow('calls go too deep');
});
