import { expect, test } from 'vitest';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { ownClient } from './testing/clients';
import { socketSite } from './testing/socket-site';

test('a captain who stops answering is cut off and gets the silent time back, and one who answers stays', async () => {
  const { url, hub, create } = await socketSite();
  const draftId = await create(['host pick'], { clock: { ...DEFAULT_CLOCK, turnSeconds: 120 } });
  const [host, guest] = [1, 2].map(() => ownClient(url, { draftId, answersProbes: true }));
  host!.socket.once('probe', (answer) => answer());
  guest!.socket.on('probe', (answer) => answer());
  await host!.ask('claim', { side: 'host', name: '' });
  await guest!.ask('claim', { side: 'guest', name: '' });
  for (const client of [host, guest]) await client!.ask('ready');
  const { deadline } = (await hub.watch(draftId))!.clock as { deadline: number };
  await host!.nth('probe', 2);
  const silentSince = Date.now();

  await host!.nth('disconnect');
  await expect.poll(async () => (await hub.watch(draftId))!.phase, { timeout: 20_000 }).toBe('paused');
  const { clock, seats } = (await hub.watch(draftId))!;
  expect((clock as { leftMs: number }).leftMs).toBeGreaterThanOrEqual(deadline - silentSince);
  expect([seats.host.present, seats.guest.present]).toEqual([false, true]);
  expect(guest!.all('probe').length).toBeGreaterThan(0);
});
