import { expect, test, vi } from 'vitest';
import { choose } from '@/lib/draft/choose';
import { legalOptions } from '@/lib/draft/legality';
import { refereeName } from '@/lib/draft/referee';
import { markReady } from '@/lib/draft/seats';
import { openTurns } from '@/lib/draft/turn-order';
import type { Side } from '@/lib/preset/preset';
import { offerOf } from '@/lib/tournament/offer';
import { seriesFrom } from '@/lib/tournament/replay';
import { STARTER_NOTES, STARTER_PRESETS } from '@/prisma/starter-presets';
import { loadDraft } from '../drafts/load-draft';
import { installStarters } from '../presets/install-starters';
import { testDatabase } from '../testing/test-database';
import { hashToken } from '../tokens';
import type { Visitor } from '../tournaments/access';
import { runTournamentCommand } from '../tournaments/run-tournament-command';
import { account, hubOn, NO_DRAFTS, ok, testTournament } from '../tournaments/testing/world';
import { createMatch } from './create-match';
import { enterDraft } from './enter-draft';
import { getMatch, getStoredMatch } from './get-match';
import { runMatchCommand } from './run-match-command';

const pin = (presetId: string) => ({ presetId, version: 1 });
const BO3 = { ...NO_DRAFTS, bestOf: 3, presets: { map: pin('bo3_maps'), civ: pin('bo3_civs') } };

async function arena(options: Parameters<typeof testTournament>[2] = {}, { follow = true } = {}) {
  const db = await testDatabase();
  const wanted = Object.entries(STARTER_PRESETS).filter(([id]) => ['bo3_maps', 'bo3_civs', 'blind_pick'].includes(id));
  await installStarters(db, Object.fromEntries(wanted), STARTER_NOTES);
  const hub = hubOn(db, { follow });
  const cup = await testTournament(hub, 2, { rules: BO3, ...options });
  const captains = { a: await cup.captain('P1'), b: await cup.captain('P2') };
  const { id } = await cup.between('P1', 'P2');

  async function sit(captain: Visitor) {
    const { draftId, as, token } = await ok(enterDraft(hub, id, captain, 'captain'));
    const visit = (await hub.drafts.visit(draftId))!;
    expect(await visit.resume(token)).toMatchObject({ ok: true });
    await visit.asCaptain((draft, side, { now }) => markReady(draft, side, now));
    return { side: as as Side, visit, token };
  }

  /** Each captain takes the first legal option, for so many turns or to the end. */
  async function draft(turns = Infinity) {
    const seats = [await sit(captains.a), await sit(captains.b)];
    while (turns > 0 && seats[0]!.visit.view().phase !== 'finished') {
      const [turn] = openTurns(seats[0]!.visit.view());
      const visit = seats.find(({ side }) => side === turn?.executor)?.visit;
      if (!visit || !turn) await new Promise((done) => setTimeout(done, 20));
      else {
        const option = legalOptions(visit.view(), turn)[0]!;
        await visit.asCaptain((state, side, moment) => choose(state, side, { turn: turn.index, option }, moment));
        turns--;
      }
    }
    await hub.settled();
    return seats;
  }
  return { hub, cup, id, captains, draft, sit };
}

test('maps are drafted, then civilisations, and each game is offered only what is left', async () => {
  const { hub, cup, id, captains, draft } = await arena();
  const report = async (map: string, a: string, b: string, as = captains.a) =>
    cup.inMatch(
      id,
      {
        type: 'report',
        revision: (await cup.match(id)).revision,
        game: { map, civs: { a: [a], b: [b] }, winner: 'a' },
      },
      as,
    );
  await draft();
  expect(await report('arabia', 'Franks', 'Goths')).toMatchObject({ refusal: 'drafts-unfinished' });
  await draft();

  // Nobody has read the match: the end of each draft was enough.
  const view = (await getStoredMatch(hub.db, id))!;
  expect(view).toMatchObject({
    status: 'playing',
    drafts: { map: { left: { kept: { a: [{ id: 'four-lakes' }], b: [{ id: 'arena' }] }, shared: { length: 1 } } } },
  });
  const offer = offerOf(view, view.rules);
  expect([offer.map, offer.civs.a, offer.civs.b].map(({ choices }) => choices.length)).toEqual([3, 4, 4]);
  const [a, b] = [offer.civs.a.choices[0]!.id, offer.civs.b.choices[0]!.id];
  expect(await report('acropolis', a, b)).toMatchObject({ refusal: 'not-offered', values: { name: 'acropolis' } });
  expect(await report('arena', b, a)).toMatchObject({ refusal: 'not-offered', values: { name: b } });
  await ok(report('arena', a, b));
  await ok(report('arena', a, b, captains.b));
  expect(await report('four-lakes', a, b)).toMatchObject({ refusal: 'not-offered', values: { name: a } });
  expect((await cup.match(id)).games).toMatchObject([{ map: { name: 'Arena' }, confirmedAt: expect.any(Number) }]);
});

test('a draft that ended while nobody was following is picked up on the next reading', async () => {
  const { hub, cup, id, draft } = await arena({}, { follow: false });
  await draft();
  expect((await getStoredMatch(hub.db, id))!.drafts).toMatchObject({ map: { left: null }, civ: null });
  expect((await cup.match(id)).drafts).toMatchObject({ map: { left: expect.anything() }, civ: { started: false } });
});

test('no view holds a token or a hidden pick, and a new captain does not learn the old one’s', async () => {
  const { hub, cup, id, captains, draft, sit } = await arena({
    rules: { presets: { map: null, civ: pin('blind_pick') } },
  });
  const [host] = await draft(1);
  const { option } = host!.visit.view().events[0] as { option: string };
  const { links } = await ok(cup.run({ type: 'device-link' }, captains.b));
  const secrets = (await hub.db.entrant.findMany()).flatMap(({ holder, invitationHash }) => [
    holder,
    invitationHash ?? holder,
  ]);
  const published = JSON.stringify([await cup.view(), await cup.match(id), await hub.db.happening.findMany()]);
  for (const secret of [option, host!.token, links![0]!.token, captains.a.device!, ...secrets])
    expect(published).not.toContain(secret);

  const successor = await cup.captain('P1', 'another browser');
  expect(host!.visit.viewer).toBe('spectator');
  expect(await enterDraft(hub, id, captains.a, 'captain')).toMatchObject({ refusal: 'not-allowed' });
  expect((await sit(successor)).visit.view().events).toMatchObject([{ type: 'masked' }]);
});

test('a redraft, or a forfeit, ends the running draft', async () => {
  const { hub, cup, id, draft } = await arena();
  await draft(1);
  const first = (await cup.match(id)).drafts.map!.id;
  await ok(cup.inMatch(id, { type: 'redraft', kind: 'map', draftId: first }));
  const second = (await cup.match(id)).drafts.map!.id;
  expect(await cup.inMatch(id, { type: 'redraft', kind: 'map', draftId: first })).toMatchObject({ refusal: 'stale' });
  expect((await hub.drafts.watch(second))!.phase).toBe('waiting');
  await cup.rule(id, { games: [], ruling: { kind: 'forfeit', by: 'b' } });
  for (const draftId of [first, second]) expect((await hub.drafts.watch(draftId))!.phase).toBe('aborted');
});

test('the better seed chooses sides before a draft opens', async () => {
  const { hub, cup, id, captains } = await arena({ hostRule: 'choice' });
  expect(await enterDraft(hub, id, captains.a, 'captain')).toMatchObject({ refusal: 'no-draft' });
  await ok(cup.inMatch(id, { type: 'choose-host', host: 'b' }, captains.a));
  const { draftId, as } = await ok(enterDraft(hub, id, captains.a, 'captain'));
  expect([as, (await hub.drafts.watch(draftId))!.seats.host.name]).toEqual(['guest', 'P2']);
});

test('a round’s new rules reach a match until it begins, and outlive their preset', async () => {
  const { hub, cup, id, draft } = await arena();
  const setFinal = (bestOf: number) =>
    ok(cup.run({ type: 'set-round', round: 'upper-0', rules: { ...BO3, bestOf }, startsAt: null }));
  await cup.match(id);
  await hub.db.preset.delete({ where: { id: 'bo3_maps' } });
  await setFinal(5);
  await draft(1);
  await setFinal(7);
  expect(await cup.match(id)).toMatchObject({ status: 'drafting', rules: { bestOf: 5 } });
});

test('a match on its own needs no account, and its maker referees it', async () => {
  const hub = hubOn(await testDatabase());
  const maker = { userId: null, device: 'maker' };
  const side = (name: string) => ({ name, members: [], account: '' });
  const order = { name: '', rules: NO_DRAFTS, startsAt: null, hostRule: 'toss', teamSize: 1, listed: false } as const;
  expect(await createMatch(hub, maker, { ...order, sides: { a: side('A'), b: side('a') } })).toMatchObject({
    refusal: 'duplicate-names',
  });
  expect(await hub.db.tournament.count()).toBe(0);

  const { matchId, links } = await ok(createMatch(hub, maker, { ...order, sides: { a: side('A'), b: side('B') } }));
  expect(links.map(({ name }) => name)).toEqual(['A', 'B']);
  await ok(
    runMatchCommand(hub, matchId, maker, {
      type: 'rule',
      revision: 1,
      games: [],
      ruling: { kind: 'forfeit', by: 'a' },
      note: '',
    }),
  );
  expect(await getMatch(hub, matchId)).toMatchObject({ outcome: { winner: 'b' }, tournament: { standalone: true } });
});

test('a captain whom another node locks out on their way into a draft gets no seat', async () => {
  const { hub, cup, id, captains } = await arena();
  await cup.match(id);
  const reissue = { type: 'reissue-link', entrantId: await cup.idOf('P1') } as const;
  const other = hubOn(hub.db);
  const submit = hub.drafts.submit.bind(hub.drafts);
  vi.spyOn(hub.drafts, 'submit').mockImplementationOnce(async (...request) => {
    await ok(runTournamentCommand(other, cup.id, cup.organiser, reissue));
    return submit(...request);
  });
  expect(await enterDraft(hub, id, captains.a, 'captain')).toEqual({ ok: false, refusal: 'not-allowed' });
});

test('a match on its own shows every use of a link, and says if its maker was the one', async () => {
  const hub = hubOn(await testDatabase());
  const maker = { userId: null, device: 'maker' };
  const side = (name: string) => ({ name, members: [], account: '' });
  const order = { name: '', rules: NO_DRAFTS, startsAt: null, hostRule: 'seed', teamSize: 1, listed: false } as const;
  const { matchId, links } = await ok(createMatch(hub, maker, { ...order, sides: { a: side('A'), b: side('B') } }));
  const { id } = (await getMatch(hub, matchId))!.tournament;
  const { entrantId, token } = links[1]!;
  await ok(runTournamentCommand(hub, id, maker, { type: 'use-link', token }));
  const passedOn = (await ok(runTournamentCommand(hub, id, maker, { type: 'device-link' }))).links![0]!.token;
  await ok(runTournamentCommand(hub, id, { userId: null, device: 'B' }, { type: 'use-link', token: passedOn }));

  const { log } = (await getMatch(hub, matchId))!;
  expect(log.slice(-2)).toMatchObject([
    { event: { type: 'link-used', entrantId }, by: { role: 'organiser' } },
    { event: { type: 'link-used', entrantId }, by: null },
  ]);
  expect(seriesFrom(log).sides).toMatchObject({ b: entrantId });
});

test.each(['link', 'account', 'demotion'])(
  'a referee is put out of a draft that becomes their own by %s',
  async (way) => {
    const { hub, cup, id } = await arena();
    const judge = await account(hub, 'Judge');
    const entrantId = await cup.idOf('P1');
    const appoint = (role: 'referee' | 'co-organiser') => ok(cup.run({ type: 'appoint', account: 'Judge', role }));
    await appoint(way === 'demotion' ? 'co-organiser' : 'referee');
    const { draftId, token } = await ok(enterDraft(hub, id, judge, 'referee'));
    const nameInDraft = async () => refereeName((await loadDraft(hub.db, draftId))!, hashToken(token));
    expect(await nameInDraft()).toBe('Judge');

    if (way === 'link') {
      const { links } = await ok(cup.run({ type: 'reissue-link', entrantId }));
      await ok(cup.run({ type: 'use-link', token: links![0]!.token }, judge));
    } else
      await ok(cup.run({ type: 'edit-entrant', entrantId, entrant: { name: 'P1', members: [], account: 'Judge' } }));
    if (way === 'demotion') await appoint('referee');
    expect(await nameInDraft()).toBeUndefined();
  },
);
