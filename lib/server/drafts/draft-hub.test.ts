import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { choose } from '@/lib/draft/choose';
import { accept } from '@/lib/draft/decision';
import type { Entry } from '@/lib/draft/log';
import { inviteDevice, markReady, renameSeat } from '@/lib/draft/seats';
import { preset } from '@/lib/draft/testing/table';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { SIDES, type Side } from '@/lib/preset/preset';
import type { Database } from '../db/open-database';
import { testDatabase } from '../testing/test-database';
import { hashToken } from '../tokens';
import { createDraft, type NewDraft } from './create-draft';
import { DraftHub } from './draft-hub';
import { loadDraft } from './load-draft';
import { abortDraft, admitCaptain, admitReferee, dismiss } from './managed';
import type { Visit } from './visit';

// Only the clock is fake. The database is real, so tests wait for it with `until`.
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  // On a busy machine, real seconds between heartbeats would count as an outage.
  vi.spyOn(performance, 'now').mockReturnValue(0);
});
afterEach(() => void vi.useRealTimers().restoreAllMocks());

async function until(condition: () => unknown) {
  while (!(await condition())) await new Promise((resolve) => setImmediate(resolve));
}

/** Lets seconds pass in which the heartbeat is stored. */
async function liveFor(db: Database, seconds: number) {
  for (let second = 0; second < seconds; second++) {
    vi.advanceTimersByTime(1000);
    await until(() => db.heartbeat.findFirst({ where: { aliveAt: new Date() } }));
    // The row can be seen a moment before its writer is told.
    await db.heartbeat.updateMany({ data: { connections: 0 } });
  }
}

function openHub(db: Database) {
  const hub = new DraftHub(db);
  onTestFinished(() => hub.close());
  return hub;
}

async function seat(hub: DraftHub, id: string) {
  const visits = {} as Record<Side, Visit>;
  for (const side of SIDES) {
    visits[side] = (await hub.visit(id))!;
    await visits[side].claim({ side, name: side, seatToken: side });
    await visits[side].asCaptain((draft, side, { now }) => markReady(draft, side, now));
  }
  return visits;
}

async function running(turns: string[], more: Partial<NewDraft> = {}) {
  const db = await testDatabase();
  const hub = openHub(db);
  const id = await createDraft(db, { preset: preset(turns), ...more });
  return { db, hub, id, ...(await seat(hub, id)) };
}

const pick = (visit: Visit, turn: number, option: string) =>
  visit.asCaptain((draft, side, moment) => choose(draft, side, { turn, option }, moment));

test('a time-out is stored, and ends the draft in the same commit', async () => {
  const { db, id, host } = await running(['host pick']);
  // One leap would also run out the time limit of a query that is under way on PostgreSQL.
  await liveFor(db, 31);
  vi.advanceTimersByTime(1000);
  await until(() => host.view().phase === 'finished');
  expect((await loadDraft(db, id))!.events).toMatchObject([{ method: 'timeout', offset: 32_000 }]);
  expect((await db.draft.findFirstOrThrow()).finishedAt).toEqual(new Date());
});

test('time while the site was down counts against nobody, however many restarts later the draft is opened', async () => {
  const { db, hub, id } = await running(['host pick']);
  await liveFor(db, 12);
  await hub.close();

  vi.advanceTimersByTime(600_000);
  const between = openHub(db);
  await seat(between, await createDraft(db, { preset: preset(['host pick']) }));
  await liveFor(db, 5);
  await between.close();

  vi.advanceTimersByTime(600_000);
  const restarted = openHub(db);
  expect(await restarted.watch(id)).toMatchObject({ phase: 'paused', events: [], clock: { leftMs: 20_000 } });
  expect((await seat(restarted, id)).host.view().clock).toEqual({ running: true, deadline: Date.now() + 20_000 });
});

test('a clock that a disconnect does not pause is given back the time of an outage', async () => {
  const { db, hub, id } = await running(['host pick'], { clock: { ...DEFAULT_CLOCK, pauseOnDisconnect: false } });
  await liveFor(db, 12);
  await hub.close();
  vi.advanceTimersByTime(600_000);
  expect(await openHub(db).watch(id)).toMatchObject({
    events: [],
    clock: { running: true, deadline: Date.now() + 20_000 + 10_000 },
    seats: { host: { present: false } },
  });
});

test('a hidden draft times nobody out, and gets its time back once it is shown', async () => {
  const clock = { ...DEFAULT_CLOCK, pauseOnDisconnect: false };
  const { db, hub, id, host, guest } = await running(['host pick'], { clock });
  await liveFor(db, 12);
  hub.isHidden = () => true;
  for (const captain of [host, guest]) captain.end();
  await until(() => hub.size === 0);
  vi.advanceTimersByTime(600_000);
  expect(await hub.watch(id, { evenHidden: true })).toMatchObject({ events: [] });

  hub.isHidden = () => false;
  expect(await hub.watch(id)).toMatchObject({
    events: [],
    clock: { running: true, deadline: Date.now() + 20_000 + 10_000 },
  });
});

test('the bot is never away, and plays through the stored log', async () => {
  const db = await testDatabase();
  const visit = (await openHub(db).visit(await createDraft(db, { preset: preset(['guest pick']), bot: 'guest' })))!;
  await visit.claim({ side: 'host', name: '', seatToken: 'me' });
  await visit.asCaptain((draft, side, { now }) => markReady(draft, side, now));
  vi.advanceTimersByTime(1200);
  await until(() => visit.view().phase === 'finished');
  expect(visit.view().events).toMatchObject([{ method: 'random', offset: 1200 }]);
});

test('a dismissed holder loses seat and whistle at once, and an abort is stored as no finish', async () => {
  const db = await testDatabase();
  const hub = openHub(db);
  const draftId = await createDraft(db, { preset: preset(['host pick']), seating: 'managed' });
  const seatToken = (await admitCaptain(hub, { draftId, side: 'host', holder: 'ann' }))!;
  const whistle = (await admitReferee(hub, { draftId, holder: 'ann', name: 'Ann' }))!;
  const visit = (await hub.visit(draftId))!;
  await visit.resume(seatToken);
  await visit.asReferee(whistle, { type: 'pause' }, '');
  expect([visit.viewer, visit.view().notes.at(-1)]).toMatchObject(['host', { type: 'paused', by: 'Ann' }]);

  await dismiss(hub, { draftId, holder: 'ann' });
  expect([visit.viewer, await visit.asReferee(whistle, { type: 'resume' }, '')]).toMatchObject([
    'spectator',
    { refusal: 'not-referee' },
  ]);
  await abortDraft(hub, draftId, 'Forfeit');
  expect(await db.draft.findFirst()).toMatchObject({ finishedAt: null, abortedAt: new Date() });
  expect(await admitCaptain(hub, { draftId, side: 'host', holder: 'ann' })).toBeNull();
});

test('a captain found to have been silent gets that time back', async () => {
  const { host, guest } = await running(['host pick']);
  vi.advanceTimersByTime(10_000);
  host.end(Date.now() - 8000);
  await until(() => guest.view().phase === 'paused');
  expect(guest.view().clock).toEqual({ running: false, leftMs: 30_000 });
});

test('a server turn that was pending at a crash happens once, when the draft is next opened', async () => {
  const { db, hub, id, host } = await running(['host pick hidden', 'none reveal-all']);
  await pick(host, 0, 'a');
  await hub.close();
  vi.advanceTimersByTime(60_000);
  const restarted = openHub(db);
  const views = await Promise.all([restarted.watch(id), restarted.watch(id)]);
  expect(views.map((view) => [view!.phase, view!.events.length])).toEqual([
    ['finished', 2],
    ['finished', 2],
  ]);
});

test('a draft that everyone has left still runs its pending server turns, and is then read from the database', async () => {
  const { db, hub, id, host, guest } = await running(['host pick hidden', 'none reveal-all']);
  await pick(host, 0, 'a');
  host.end();
  guest.end();
  vi.advanceTimersByTime(2000);
  await until(() => hub.size === 0);
  expect((await db.draft.findFirstOrThrow()).finishedAt).not.toBeNull();
  await db.draft.deleteMany();
  expect(await hub.watch(id)).toBeNull();
});

test('a choice that cannot be stored is refused and told to nobody, and can be made again', async () => {
  const { db, hub, host } = await running(['host pick', 'guest pick']);
  const announced = vi.fn();
  hub.onChange(announced);
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  await db.$executeRaw`ALTER TABLE "DraftEntry" RENAME TO "Away"`;
  expect(await pick(host, 0, 'a')).toEqual({ ok: false, refusal: 'not-stored' });
  expect([host.view().events, announced.mock.calls]).toEqual([[], []]);
  logged.mockRestore();

  await db.$executeRaw`ALTER TABLE "Away" RENAME TO "DraftEntry"`;
  expect((await pick(host, 0, 'b')).ok).toBe(true);
});

test('a writer that lost a race catches up and decides again, and the rest of its commit stands', async () => {
  const { db, hub, id, host } = await running(['host pick', 'guest pick']);
  const otherId = await createDraft(db, { preset: preset(['host pick', 'guest pick']) });
  const other = await seat(hub, otherId);
  const rival = { type: 'chose', at: Date.now(), turn: 0, option: 'd', method: 'captain' };
  await db.draftEntry.create({ data: { draftId: id, seq: host.view().seq + 1, body: JSON.stringify(rival) } });

  const [lost, won] = await Promise.all([pick(host, 0, 'a'), pick(other.host, 0, 'b')]);
  expect([lost, won.ok]).toEqual([{ ok: false, refusal: 'not-your-turn' }, true]);
  expect(host.view().events).toMatchObject([{ option: 'd' }]);
  expect((await loadDraft(db, otherId))!.events).toMatchObject([{ option: 'b' }]);
});

test('a name that no text column can hold does not keep a draft from ending', async () => {
  const { db, host } = await running(['host pick'], { fixedNames: { host: 'half \ud83d', guest: 'nul \0 😀' } });
  expect((await pick(host, 0, 'a')).ok).toBe(true);
  expect(await db.draft.findFirst()).toMatchObject({ hostName: 'half \uFFFD', guestName: 'nul \uFFFD 😀' });
});

test('of two who claim a seat at once, one gets it', async () => {
  const db = await testDatabase();
  const hub = openHub(db);
  const id = await createDraft(db, { preset: preset(['host pick']) });
  const rivals = await Promise.all([hub.visit(id), hub.visit(id)]);
  await Promise.all(rivals.map((visit, n) => visit!.claim({ side: 'host', name: '', seatToken: `${n}` })));
  expect(rivals.map((visit) => visit!.viewer)).toEqual(['host', 'spectator']);
});

test('a dismissed captain cannot come back by a device link that they made beforehand', async () => {
  const db = await testDatabase();
  const hub = openHub(db);
  const draftId = await createDraft(db, { preset: preset(['host pick']), seating: 'managed' });
  const visit = (await hub.visit(draftId))!;
  await visit.resume((await admitCaptain(hub, { draftId, side: 'host', holder: 'ann' }))!);
  await visit.asCaptain((draft, side, { now }) => inviteDevice(draft, side, hashToken('spare'), now));
  await dismiss(hub, { draftId, holder: 'ann' });
  expect(await visit.claim({ side: 'host', name: '', invitation: 'spare', seatToken: 'again' })).toEqual({
    ok: false,
    refusal: 'used-invitation',
  });
});

test('a choice that waited while the process stood still costs no reserve', async () => {
  const { host } = await running(['host pick', 'guest pick'], { clock: { ...DEFAULT_CLOCK, reserveSeconds: 60 } });
  vi.setSystemTime(Date.now() + 50_000);
  vi.mocked(performance.now).mockReturnValue(50_000);
  expect(await pick(host, 0, 'a')).toMatchObject({ ok: true });
  expect(host.view().reserveMs.host).toBe(60_000);
});

test('a deadline further off than a timer can count does not make the draft spin', async () => {
  const { db, hub, id } = await running(['host pick']);
  const timers = vi.spyOn(globalThis, 'setTimeout');
  await hub.submit(id, (_, { now }) => accept({ type: 'outage', at: now, ms: 2 ** 32 }));
  await liveFor(db, 33);
  // Queues behind the wake-up, which sets the next timer.
  await hub.submit(id, () => accept());
  expect(Math.max(...timers.mock.calls.map(([, ms]) => ms ?? 0))).toBe(2 ** 31 - 1);
  timers.mockRestore();
});

test('a full log takes no more interruptions, but the draft can be resumed and finished', async () => {
  const { hub, id, host } = await running(['host pick'], { refereeToken: 'referee' });
  const fill = (count: number, entry: Entry) => hub.submit(id, () => accept(...Array(count).fill(entry)));
  const rename = (name: string) => host.asCaptain((draft, side, { now }) => renameSeat(draft, side, name, now));
  const full = { ok: false, refusal: 'log-full' };

  await fill(2000, { type: 'paused', at: Date.now(), by: '' });
  expect(await host.asReferee('referee', { type: 'add-time', seconds: 1 }, '')).toEqual(full);
  expect(await rename('Ann')).toMatchObject({ ok: true });
  await fill(3000, { type: 'renamed', at: Date.now(), side: 'host', name: 'Bea' });
  expect(await rename('Ann')).toEqual(full);

  await host.asReferee('referee', { type: 'resume' }, '');
  await pick(host, 0, 'a');
  expect(host.view().phase).toBe('finished');
});

test('a captain who reconnects without end cannot grow the log, nor lock the other out', async () => {
  const { hub, id, host, guest } = await running(['host pick']);
  const { node } = hub.heartbeat;
  const loop = (at: number): Entry[] => [
    { type: 'left', at, side: 'host', node },
    { type: 'returned', at, side: 'host', node },
  ];
  await hub.submit(id, (_, { now }) => accept(...Array.from({ length: 5000 }, () => loop(now)).flat()));
  host.end();
  guest.end();
  const visit = (await hub.visit(id))!;
  expect(await visit.resume('host')).toEqual({ ok: false, refusal: 'log-full' });
  expect(await visit.resume('guest')).toMatchObject({ ok: true });
});
