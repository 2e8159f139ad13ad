import { expect, onTestFinished, test, vi } from 'vitest';
import type { Format } from '@/lib/tournament/format';
import type { WebhookCommand } from '@/lib/webhooks/webhook';
import { pinned, playDraft } from '../overlay/testing/drafting';
import { readSettings } from '../settings';
import { NOBODY } from '../tournaments/access';
import { account, hubOn, ok, testHub, testTournament } from '../tournaments/testing/world';
import { collectNews } from './collect-news';
import { Courier } from './courier';
import { deliverNext } from './deliver-next';
import { runWebhookCommand } from './run-webhook-command';
import { ADDRESS, mockDiscord, TOKEN } from './testing/mock-discord';

const publicUrl = 'https://site.example';
const SAVE: WebhookCommand = { type: 'save', address: ADDRESS, onReady: true, onResult: true };

async function setUp(entrants: number, format: Partial<Format> = {}) {
  const [hub, discord] = [await testHub(), await mockDiscord()];
  onTestFinished(discord.close);
  const { db } = hub;
  const cup = await testTournament(hub, entrants, { start: false, format });
  const run = (command: WebhookCommand, as = cup.organiser) => runWebhookCommand(db, cup.id, as, command);
  await run(SAVE);
  return {
    hub,
    discord,
    cup,
    run,
    status: async () => ((await run({ type: 'status' })) as any).status,
    courier(on = hub) {
      const courier = new Courier(on, { publicUrl, webhookOrigin: discord.url });
      onTestFinished(() => courier.close());
      return courier;
    },
    collect: () => collectNews(db, cup.id, publicUrl),
    deliver: () => deliverNext(db, discord.url, cup.id),
    /** How long the webhook has been told to wait since the last request. The wait is then cut short. */
    async skipWait() {
      const { dueAt } = await db.webhook.findFirstOrThrow();
      await db.webhook.updateMany({ data: { dueAt: new Date(0) } });
      return dueAt.getTime() - discord.requests.at(-1)!.at;
    },
  };
}

const headlines = (posts: string[]) => posts.flatMap((post) => post.split('\n')).filter((line) => line.includes('**'));

test('ready matches, results, corrections and the champion are posted once and in order, by two processes', async () => {
  const { hub, discord, cup, courier, collect, status } = await setUp(4);
  const couriers = [courier(), courier(hubOn(hub.db, { follow: false }))];
  hub.onChange(() => couriers[1]!.wake(cup.id));
  const steps = [
    () => ok(cup.run({ type: 'start' })),
    () => cup.beat('P4', 'P1'),
    () => cup.beat('P1', 'P4'),
    async () => cup.rule((await cup.between('P1', 'P4')).id, { games: [], ruling: null }),
    () => cup.beat('P1', 'P4'),
    async () => cup.rule((await cup.between('P2', 'P3')).id, { games: [], ruling: { kind: 'forfeit', by: 'b' } }),
    () => cup.beat('P2', 'P1'),
  ];
  for (const step of steps) await step().then(collect);
  await vi.waitUntil(async () => (await status()).waiting === 0, 40_000);
  expect(headlines(discord.posted())).toEqual([
    '⚔️ Match ready: **P1** against **P4**, best of 1',
    '⚔️ Match ready: **P2** against **P3**, best of 1',
    '🏁 **P4** beat **P1** 1–0',
    '✏️ Corrected: **P1** beat **P4** 1–0',
    '✏️ Corrected: **P1** against **P4** is open again',
    '🏁 **P1** beat **P4** 1–0',
    '🏁 **P2** beat **P3** by forfeit',
    '⚔️ Match ready: **P1** against **P2**, best of 1',
    '🏁 **P2** beat **P1** 1–0',
    '🏆 Champion: **P2**',
  ]);
  expect(discord.posted()[0]).toContain(`Semi-finals · ${publicUrl}/match/${(await cup.between('P1', 'P4')).id}`);
  expect(discord.requests[0]!.path).toBe(`/api/v10/webhooks/100000000000004321/${TOKEN}?wait=true`);
});

test('rivals that collect and send at the same moment do each once', async () => {
  const { discord, cup, collect, deliver } = await setUp(2);
  await ok(cup.run({ type: 'start' }));
  await Promise.all([collect(), collect(), collect()]);
  await Promise.all([deliver(), deliver(), deliver()]);
  expect([await deliver(), discord.requests.length]).toEqual([null, 1]);
});

test('a process that starts delivers what happened while none ran, in few messages of a legal length', async () => {
  const { discord, cup, courier } = await setUp(21);
  const { format, ...details } = await cup.view();
  await ok(cup.run({ type: 'edit', details: { ...details, format: { ...format, kind: 'league' } } }));
  await ok(cup.run({ type: 'start' }));
  courier();
  await vi.waitUntil(() => headlines(discord.posted()).length >= 210, 50_000);
  expect(new Set(headlines(discord.posted())).size).toBe(210);
  expect(Math.max(...discord.posted().map((post) => post.length))).toBeLessThanOrEqual(2000);
  expect(discord.posted().length).toBeLessThan(20);
});

test('a post mentions nobody, and holds no link of a captain’s and no hidden choice', async () => {
  const { hub, discord, cup, collect, deliver } = await setUp(0);
  const names = ['@everyone <@123> **x**', '[click](https://site.example/x)'];
  const civ = await pinned(hub.db, ['host pick hidden', 'guest pick', 'none reveal-all'], 'Secret Other');
  await ok(
    cup.run({ type: 'set-rules', rules: { bestOf: 1, playAll: false, firstMap: null, presets: { map: null, civ } } }),
  );
  await ok(cup.run({ type: 'add-entrants', entrants: names.map((name) => ({ name, members: [], account: '' })) }));
  const { links } = await ok(cup.run({ type: 'issue-links' }));
  await ok(cup.run({ type: 'start' }));
  await playDraft(hub, (await cup.match((await cup.view()).matches[0]!.id)).drafts.civ!.id, { turns: 1 });
  await collect().then(deliver);
  const { content, allowed_mentions } = discord.requests[0]!.body;
  expect(allowed_mentions).toEqual({ parse: [] });
  expect(content).toContain('everyone');
  for (const banned of ['@everyone', '<@123>', '**x**', '[click](', 'Secret', ...links!.map(({ token }) => token)])
    expect(content).not.toContain(banned);
});

test('rate limits and faults are waited out, and the order is kept', async () => {
  const { discord, cup, run, collect, deliver, skipWait, status } = await setUp(2);
  await ok(cup.run({ type: 'start' })).then(collect);
  await run({ type: 'test' });
  const waits: [(typeof discord.answers)[number], number][] = [
    [{ status: 429, body: { retry_after: 90.5 }, headers: { 'Retry-After': '60' } }, 90_500],
    [{ status: 429, headers: { 'Retry-After': '120' } }, 120_000],
    [{ status: 502 }, 1000],
    ['hang up', 2000],
    [{ status: 200, headers: { 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset-After': '70.25' } }, 70_250],
  ];
  for (const [index, [answer, wait]] of waits.entries()) {
    discord.answers.push(answer);
    await deliver();
    if (wait > 60_000) await run({ type: 'test' }).then(deliver);
    expect(discord.requests).toHaveLength(index + 1);
    const asked = await skipWait();
    expect([asked >= wait, asked < wait + 20_000], `${asked} for ${wait}`).toEqual([true, true]);
  }
  await deliver();
  expect(discord.posted()).toEqual([expect.stringContaining('Match ready'), expect.stringContaining('a test')]);
  expect(await status()).toMatchObject({ waiting: 0, retrying: false, stopped: null });
});

test('the courier comes back by itself after a 429, and a global one holds every webhook', async () => {
  const { hub, discord, run, courier, deliver } = await setUp(0);
  const other = await testTournament(hub, 0, { start: false });
  await runWebhookCommand(hub.db, other.id, other.organiser, SAVE);
  discord.answers.push({ status: 429, body: { retry_after: 0.4, global: true } });
  await run({ type: 'test' }).then(deliver);
  const limitedAt = discord.requests[0]!.at;
  for (const { dueAt } of await hub.db.webhook.findMany()) expect(+dueAt).toBeGreaterThanOrEqual(limitedAt + 400);
  courier();
  await vi.waitUntil(() => discord.posted().length > 0, 20_000);
  expect(discord.requests[1]!.at).toBeGreaterThanOrEqual(limitedAt + 400);
});

test.each([
  ['gone', 404, 1],
  ['refused', 307, 1],
  ['refused', 400, 1],
  ['unreachable', 503, 13],
])('a webhook is reported as %s after %i, loses nothing, and a test revives it', async (stopped, code, attempts) => {
  const { discord, cup, run, collect, deliver, skipWait, status } = await setUp(2);
  await ok(cup.run({ type: 'start' })).then(collect);
  discord.answers.push(...Array(attempts).fill({ status: code, headers: { Location: `${discord.url}/elsewhere` } }));
  while (await deliver()) await skipWait();
  expect([discord.requests.length, await status()]).toMatchObject([attempts, { stopped, waiting: 1 }]);
  await run({ type: 'test' }).then(deliver).then(deliver);
  expect([discord.posted().length, await status()]).toMatchObject([2, { stopped: null, waiting: 0 }]);
});

test('only organisers can do anything with the webhook, and not even they see its address', async () => {
  const { hub, cup, run, status } = await setUp(2);
  const people = { organiser: cup.organiser, captain: await cup.captain('P1'), nobody: NOBODY } as Record<string, any>;
  for (const role of ['co-organiser', 'referee', 'caster', 'stranger'] as const) {
    people[role] = await account(hub, role);
    if (role !== 'stranger') await ok(cup.run({ type: 'appoint', account: role, role }));
  }
  const commands: WebhookCommand[] = [
    { type: 'status' },
    { type: 'test' },
    { type: 'remove' },
    { ...SAVE, onReady: false },
  ];
  for (const [role, visitor] of Object.entries(people)) {
    for (const command of commands) {
      const [before, reply] = [await status(), await run(command, visitor)];
      expect(reply.ok, `${role} ${command.type}`).toBe(role.endsWith('organiser'));
      expect(JSON.stringify(reply)).not.toContain(TOKEN);
      if (!reply.ok) expect(await status()).toEqual(before);
    }
  }
});

test('a match in the groups is posted with its group’s letter', async () => {
  const { hub, cup, collect } = await setUp(4, { kind: 'groups-single' });
  await ok(cup.run({ type: 'start' }));
  await collect();
  const { content } = await hub.db.webhookMessage.findFirstOrThrow();
  expect(content.match(/^Group \w+/gm)!.sort()).toEqual(['Group A', 'Group B']);
});

test('a wrong address changes nothing, an empty one keeps the old, and a topic can be turned off', async () => {
  const { discord, cup, run, collect, deliver } = await setUp(2);
  expect(await run({ ...SAVE, address: `${discord.url}/hook` })).toEqual({ ok: false, refusal: 'bad-address' });
  expect(await run({ ...SAVE, address: '', onResult: false })).toMatchObject({ status: { ending: '4321' } });
  await ok(cup.run({ type: 'start' })).then(collect);
  await cup.beat('P1', 'P2').then(collect).then(deliver).then(deliver);
  expect(headlines(discord.posted())).toEqual([expect.stringContaining('Match ready')]);
  expect(() => readSettings({ WEBHOOK_MOCK_URL: 'https://site.example' })).toThrow('must be http://127.0.0.1');
});
