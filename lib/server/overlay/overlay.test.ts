import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { preset } from '@/lib/draft/testing/table';
import { BLANK_FRAME, type Subject, type TimedFrame } from '@/lib/overlay/frame';
import { hide } from '../admin/hiding';
import { createDraft } from '../drafts/create-draft';
import { admitReferee } from '../drafts/managed';
import { game, ok, testHub, testTournament } from '../tournaments/testing/world';
import type { TournamentHub } from '../tournaments/tournament-hub';
import { loadFrame } from './load-frame';
import { OverlayFeeds } from './overlay-feeds';
import { setMark } from './set-mark';
import { pinned, playDraft } from './testing/drafting';

const OPTIONS = 'Arabia Arena Nomad Oasis';
const frameAt = async ({ db }: TournamentHub, subject: Subject, at = Date.now()) =>
  (await loadFrame(db, subject, at))!.frame;

/** A time after all that has happened, and before all that follows. */
async function moment() {
  const at = Date.now();
  await sleep(3);
  return at;
}

test('a delayed frame is the very frame that was live then, all through a tournament', async () => {
  const hub = await testHub();
  const map = await pinned(hub.db, ['host pick hidden', 'guest ban', 'none reveal-all'], OPTIONS);
  const cup = await testTournament(hub, 4, { rules: { presets: { map, civ: null } } });
  const [semi, , final] = (await cup.view()).matches.map(({ id }) => id) as [string, string, string];
  const draftId = (await cup.match(semi)).drafts.map!.id;
  const subjects: Subject[] = [
    { kind: 'tournament', id: cup.id },
    { kind: 'match', id: semi },
    { kind: 'match', id: final },
    { kind: 'draft', id: draftId },
  ];
  const framesAt = (at: number) => Promise.all(subjects.map((subject) => frameAt(hub, subject, at)));
  const steps = [
    async () => undefined,
    () => ok(cup.inMatch(semi, { type: 'feature', on: true })),
    () => playDraft(hub, draftId, { turns: 1 }),
    () => playDraft(hub, draftId),
    () => cup.beat('P1', 'P4'),
    () => cup.beat('P2', 'P3'),
    () => ok(cup.inMatch(final, { type: 'feature', on: true })),
    () => cup.beat('P2', 'P1'),
    () => cup.beat('P4', 'P1'),
    () => ok(cup.inMatch(final, { type: 'feature', on: false })),
  ];
  const history = [];
  for (const step of steps) {
    await step();
    const at = await moment();
    history.push({ at, frames: await framesAt(at) });
  }

  for (const { at, frames } of history) expect(await framesAt(at)).toEqual(frames);
  expect(history.map(({ frames: [frame] }) => [frame!.match?.names?.a, frame!.match?.status, frame!.champion])).toEqual(
    [
      [undefined, undefined, null],
      ['P1', 'ready', null],
      ['P1', 'drafting', null],
      ['P1', 'playing', null],
      ['P1', 'finished', null],
      ['P1', 'finished', null],
      ['P1', 'ready', null],
      ['P1', 'finished', 'P2'],
      ['P4', 'ready', null],
      [undefined, undefined, null],
    ],
  );
  // The hidden pick, and the seed that the draft's draws come from.
  const { setup } = await hub.db.draft.findUniqueOrThrow({ where: { id: draftId } });
  for (const secret of ['Arabia', JSON.parse(setup).seed]) {
    expect(JSON.stringify(history[2])).not.toContain(secret);
    expect(JSON.stringify(history[3])).toContain(secret);
  }
  expect(history[4]!.frames[3]!.match!.games).toMatchObject([game('a')]);
});

test('a draft made after the moment shown is blank, and one that never was is null', async () => {
  const hub = await testHub();
  const before = await moment();
  const id = await createDraft(hub.db, { preset: preset(['host pick']), fixedNames: { host: 'A', guest: 'B' } });
  expect(await frameAt(hub, { kind: 'draft', id }, before)).toEqual(BLANK_FRAME);
  for (const kind of ['draft', 'match', 'tournament'] as const)
    expect(await loadFrame(hub.db, { kind, id: 'nothing' }, before)).toBeNull();
});

test('a feed sends each change once, and a delayed one no sooner than its delay', async () => {
  const hub = await testHub();
  const feeds = new OverlayFeeds(hub);
  onTestFinished(() => feeds.close());
  const id = await createDraft(hub.db, { preset: preset(['host pick', 'guest pick'], OPTIONS) });
  const [live, late, gone] = [0, 0.5, 0].map((delay) => {
    const frames: (TimedFrame & { cameAt: number })[] = [];
    const stop = feeds.watch({ kind: 'draft', id }, delay, (timed) => frames.push({ ...timed, cameAt: Date.now() }));
    return { frames, stop, picked: () => frames.filter(({ frame }) => frame.boards[0]?.view?.events.length) };
  });
  await vi.waitUntil(() => gone!.frames.length > 0, 20_000);
  gone!.stop();
  const before = Date.now();
  await playDraft(hub, id, { turns: 1 });
  await vi.waitUntil(() => late!.picked().length > 0, 20_000);
  expect(late!.picked()[0]!.cameAt).toBeGreaterThanOrEqual(before + 500);
  expect([live!.picked().length, gone!.picked().length]).toEqual([1, 0]);
});

test('only the referee of a finished bare draft marks, only what was kept, and a delay holds marks back', async () => {
  const hub = await testHub();
  const { db } = hub;
  const rules = preset(['host pick', 'guest ban', 'guest pick', 'host snipe'], OPTIONS);
  const invitations = { host: 'host link', guest: 'guest link' };
  const draftId = await createDraft(db, { preset: rules, invitations, refereeToken: 'referee link' });
  const managed = await createDraft(db, { preset: rules, seating: 'managed' });
  const othersToken = (await admitReferee(hub.drafts, { draftId: managed, holder: 'x', name: '' }))!;
  const mark = async (more: object) => {
    const reply = await setMark(db, { draftId, refereeToken: 'referee link', turn: 0, result: 'won', ...more });
    return reply.ok || reply.refusal;
  };

  await playDraft(hub, draftId, { turns: 1 });
  expect(await mark({})).toBe('not-a-pick');
  await playDraft(hub, draftId);
  for (const refereeToken of ['', 'host link', 'guest link', othersToken])
    expect(await mark({ refereeToken })).toBe('not-referee');
  for (const turn of [1, 2, 3, 99]) expect(await mark({ turn })).toBe('not-a-pick');
  expect(await mark({ draftId: managed, refereeToken: othersToken })).toBe('of-a-match');
  expect([await mark({ draftId: 'nothing' }), await mark({ result: 'drawn' })]).toEqual(['not-found', 'bad-request']);

  const times = [await moment()];
  for (const result of ['won', 'lost', null]) {
    expect(await mark({ result })).toBe(true);
    times.push(await moment());
  }
  const frames = await Promise.all(times.map((at) => frameAt(hub, { kind: 'draft', id: draftId }, at)));
  expect(frames.map(({ marks }) => marks)).toEqual([{}, { 0: 'won' }, { 0: 'lost' }, {}]);

  await hide(db, 'command-line', { kind: 'draft', id: draftId }, 'Rude');
  expect(await mark({})).toBe('not-found');
});
