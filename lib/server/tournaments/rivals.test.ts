import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import type { MatchCommand } from '@/lib/tournament/match-commands';
import { runMatchCommand } from '../matches/run-match-command';
import { PROJECT_ROOT } from '../testing/site-process';
import { testDatabase, testLocation } from '../testing/test-database';
import { runTournamentCommand } from './run-tournament-command';
import { expectConsistent } from './testing/consistency';
import { game, hubOn, ok, testHub, testTournament } from './testing/world';

/** Two hubs share no queue, so only the database can order their requests. */
async function rivals(entrants: number, options?: Parameters<typeof testTournament>[2]) {
  const hub = await testHub();
  return { hub, other: hubOn(hub.db), cup: await testTournament(hub, entrants, options) };
}

const report = (winner: 'a' | 'b'): MatchCommand => ({ type: 'report', revision: 1, game: game(winner) });

test.each([
  ['agree, it is confirmed once', 'a', { status: 'finished', games: [{ winner: 'a' }] }],
  [
    'differ, it is disputed',
    'b',
    { status: 'disputed', games: [], claims: { a: { winner: 'a' }, b: { winner: 'b' } } },
  ],
] as const)('if both captains report a game at once and %s', async (_, second, expected) => {
  const { hub, other, cup } = await rivals(4);
  const [a, b] = [await cup.captain('P1'), await cup.captain('P4')];
  const { id } = await cup.between('P1', 'P4');
  await Promise.all([ok(runMatchCommand(hub, id, a, report('a'))), ok(runMatchCommand(other, id, b, report(second)))]);
  expect(await cup.match(id)).toMatchObject(expected);
  await expectConsistent(hub.db, cup.id);
});

test('double clicks report one game and confirm one game', async () => {
  const { hub, other, cup } = await rivals(2, { rules: { bestOf: 3 } });
  const [a, b] = [await cup.captain('P1'), await cup.captain('P2')];
  const { id } = await cup.between('P1', 'P2');
  await Promise.all([hub, other].map((node) => ok(runMatchCommand(node, id, a, report('a')))));
  const confirm: MatchCommand = { type: 'confirm', revision: 1, game: game('a') };
  const replies = await Promise.all([hub, other, hub].map((node) => runMatchCommand(node, id, b, confirm)));
  expect(replies.filter((reply) => reply.ok)).toHaveLength(1);
  const { score, log } = await cup.match(id);
  expect(score).toEqual({ a: 1, b: 0 });
  expect(log.map(({ event }) => event.type)).toEqual(['ready', 'rules', 'reported', 'game']);
});

test('a whole round decided at once, each match twice and both ways, advances everyone once', async () => {
  const { hub, other, cup } = await rivals(8, { format: { kind: 'double' } });
  const open = (await cup.view()).matches.filter(({ status }) => status === 'ready');
  const replies = await Promise.all(
    open.flatMap(({ id }) => [
      runMatchCommand(hub, id, cup.organiser, { type: 'decide', revision: 1, game: game('a') }),
      runMatchCommand(other, id, cup.organiser, { type: 'decide', revision: 1, game: game('b') }),
    ]),
  );
  expect(replies.filter((reply) => reply.ok)).toHaveLength(4);
  expect(await cup.openPairs()).toHaveLength(4);
  await expectConsistent(hub.db, cup.id);
});

test('a tournament started twice at once has one bracket', async () => {
  const { hub, other, cup } = await rivals(4, { start: false });
  const replies = await Promise.all(
    [hub, other].map((node) => runTournamentCommand(node, cup.id, cup.organiser, { type: 'start' })),
  );
  expect(replies.map((reply) => reply.ok).sort()).toEqual([false, true]);
  expect((await cup.view()).matches).toHaveLength(3);
  await expectConsistent(hub.db, cup.id);
});

test('a link used in two browsers at once works in one', async () => {
  const { hub, other, cup } = await rivals(2);
  const { links } = await ok(cup.run({ type: 'issue-links' }));
  const use = { type: 'use-link', token: links![0]!.token } as const;
  const replies = await Promise.all(
    [hub, other].map((node, at) => runTournamentCommand(node, cup.id, { userId: null, device: `${at}` }, use)),
  );
  expect(replies).toEqual(expect.arrayContaining([{ ok: true }, { ok: false, refusal: 'link-spent' }]));
});

test('a process killed in the middle of the start, or of an advance, leaves no trace, and the request can be made again', async () => {
  const location = await testLocation();
  const db = await testDatabase(location);
  const cup = await testTournament(hubOn(db), 4, { start: false, format: { kind: 'double' } });
  async function expectKilledWithoutTrace(id: string, command: object) {
    const before = await cup.view();
    const script = [
      '--import',
      'tsx',
      'lib/server/tournaments/testing/doomed-process.ts',
      JSON.stringify({ location, id, command }),
    ];
    const [, signal] = await once(spawn(process.execPath, script, { cwd: PROJECT_ROOT, stdio: 'inherit' }), 'exit');
    expect(signal).toBe('SIGKILL');
    expect(await cup.view()).toEqual(before);
  }

  await expectKilledWithoutTrace(cup.id, { type: 'start' });
  await ok(cup.run({ type: 'start' }));
  await cup.beat('P2', 'P3');
  const { id } = await cup.between('P1', 'P4');
  const decide: MatchCommand = { type: 'decide', revision: 1, game: game('a') };
  await expectKilledWithoutTrace(id, decide);
  await expectConsistent(db, cup.id);
  await ok(cup.inMatch(id, decide));
  expect(await cup.openPairs()).toEqual(['P1 P2', 'P4 P3']);
  await expectConsistent(db, cup.id);
});
