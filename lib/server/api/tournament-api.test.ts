import { expect, onTestFinished, test } from 'vitest';
import { createApiToken } from '../accounts/api-tokens';
import { pinned, playDraft } from '../overlay/testing/drafting';
import { startSite } from '../testing/site-process';
import { testDatabase } from '../testing/test-database';
import { runTournamentCommand } from '../tournaments/run-tournament-command';
import { hubOn, ok, testTournament } from '../tournaments/testing/world';
import { runWebhookCommand } from '../webhooks/run-webhook-command';
import { ADDRESS, mockDiscord, TOKEN } from '../webhooks/testing/mock-discord';
import { checkedApi } from './testing/checked-api';

test('tournaments and matches through the API, and no secret in anything public', { timeout: 180_000 }, async () => {
  const discord = await mockDiscord();
  const site = await startSite({ env: { WEBHOOK_MOCK_URL: discord.url } });
  onTestFinished(() => site.stop().finally(discord.close));
  const api = await checkedApi(site.url);
  const hub = hubOn(await testDatabase(site));
  const { db } = hub;

  async function everyPage(address: string) {
    const items = [];
    for (let after = ''; after !== null;) {
      const page = await api.get(`${address}limit=2${after && `&after=${after}`}`);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  const civ = await pinned(db, ['host pick hidden', 'guest pick', 'none reveal-all'], 'Franks Goths');
  const league = await testTournament(hub, 3, { format: { kind: 'league' } });
  const unlisted = await testTournament(hub, 2, { listed: false });
  const unstarted = await testTournament(hub, 2, { start: false });
  const cup = await testTournament(hub, 4, { rules: { presets: { map: null, civ } } });
  await league.beat('P3', 'P1');

  expect((await everyPage('/tournaments?')).map(({ id }) => id)).toEqual([cup.id, unstarted.id, league.id]);
  expect((await api.get('/tournaments?status=setup')).items).toMatchObject([{ id: unstarted.id, entrantCount: 2 }]);
  expect((await api.get(`/tournaments/${unlisted.id}`)).listed).toBe(false);
  const { groups, matches } = await api.get(`/tournaments/${league.id}`);
  expect(groups[0].standings[0]).toMatchObject({ entrantId: await league.idOf('P3'), wins: 1 });
  expect(await everyPage(`/tournaments/${league.id}/matches?`)).toMatchObject(matches);
  const done = await api.get(`/tournaments/${league.id}/matches?status=finished`);
  expect(done.items.map(({ names, winner }: any) => names[winner])).toEqual(['P3']);
  for (const address of ['/tournaments?after=x', `/tournaments/${cup.id}/matches?after=x`, '/matches?limit=0'])
    expect((await api.get(address)).error).toBe('bad-input');
  for (const address of ['/tournaments/none', '/matches/none', `/tournaments/${cup.id}/statistics?round=none`])
    expect((await api.get(address)).error).toBe('not-found');

  const { token } = (await createApiToken(db, { userId: 'Organiser', name: 'Script' })) as { token: string };
  const order = { sides: { a: { name: ' Lions ' }, b: { name: 'Eagles' } }, rules: { bestOf: 3, presets: { civ } } };
  expect((await api.post('/matches', order)).error).toBe('token-needed');
  const twins = await api.post('/matches', { ...order, sides: { a: order.sides.a, b: order.sides.a } }, token);
  expect(twins).toMatchObject({ error: 'duplicate-names', message: expect.stringContaining('Lions') });
  const { id, links } = await api.post('/matches', order, token);
  const made = await api.get(`/matches/${id}`);
  expect(made).toMatchObject({ status: 'ready', rules: { bestOf: 3 }, drafts: { civ: { started: false } } });
  expect((await api.get('/matches')).items).toMatchObject([{ id, names: { a: 'Lions', b: 'Eagles' } }]);
  const use = { type: 'use-link', token: links.b.split(`/match/${id}#captain=`)[1] } as const;
  await ok(runTournamentCommand(hub, made.tournament.id, { userId: null, device: 'browser' }, use));
  expect((await db.captainPass.findFirstOrThrow()).entrantId).toBe(made.sides.b.id);

  // In one semi-final Franks are picked and revealed. In the other, Goths are still hidden.
  const [first, second] = (await cup.view()).matches.map((match) => match.id) as [string, string];
  const draftOf = async (matchId: string) => (await cup.match(matchId)).drafts.civ!.id;
  await playDraft(hub, await draftOf(first));
  const statistics = `/tournaments/${cup.id}/statistics`;
  const before = await api.get(statistics);
  expect(before.civ.options[0]).toMatchObject({ id: 'Franks', offered: 1, pickRate: 1, winRate: null });
  await playDraft(hub, await draftOf(second), { turns: 1, choose: () => 'Goths' });
  expect(await api.get(statistics)).toEqual(before);

  await ok(cup.inMatch(second, { type: 'feature', on: true }));
  await runWebhookCommand(db, cup.id, cup.organiser, { type: 'save', address: ADDRESS, onReady: true, onResult: true });
  const tokens = (await ok(cup.run({ type: 'issue-links' }))).links!.map((link) => link.token);
  const entrants = await db.entrant.findMany();
  const secrets = [
    TOKEN,
    ...tokens,
    links.a.split('=')[1],
    ...entrants.flatMap((row) => [row.holder, row.invitationHash ?? TOKEN]),
  ];
  const overlays = [`tournament/${cup.id}`, `match/${second}`, `draft/${await draftOf(second)}`];
  const ofHiddenPick = [
    ...overlays.flatMap((path) => [`/overlay/${path}`, `/overlay/${path}/setup`]),
    ...[`/tournaments/${cup.id}`, `/tournaments/${cup.id}/matches`, `/matches/${second}`].map(
      (path) => `/api/v1${path}`,
    ),
  ];
  const others = [
    `/tournament/${cup.id}/statistics`,
    `/tournament/${cup.id}/statistics/export`,
    `/api/v1/matches/${id}`,
  ];
  for (const path of [...ofHiddenPick, ...others]) {
    const response = await fetch(site.url + path);
    const text = await response.text();
    expect(response.status, path).toBe(200);
    for (const secret of ofHiddenPick.includes(path) ? [...secrets, 'Goths'] : secrets)
      expect(text.includes(secret), `${secret} in ${path}`).toBe(false);
  }
  expect(api.untried('Tournaments and matches')).toEqual([]);
});
