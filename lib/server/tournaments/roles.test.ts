import { expect, test } from 'vitest';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import type { MatchCommand } from '@/lib/tournament/match-commands';
import type { Reply } from '@/lib/tournament/refusal';
import { roleOf } from '@/lib/tournament/roles';
import type { TournamentCommand } from '@/lib/tournament/tournament-commands';
import { enterDraft } from '../matches/enter-draft';
import { accessTo, NOBODY, type Visitor } from './access';
import { account, game, NO_DRAFTS, ok, testHub, testTournament } from './testing/world';

const MANAGERS = ['organiser', 'co-organiser'];
const REFEREES = [...MANAGERS, 'referee'];
const STAFF = [...REFEREES, 'caster'];
const CAPTAINS = ['captain', 'opponent', 'other captain'];
const SIDES = ['captain', 'opponent'];
const EVERYONE = [...STAFF, ...CAPTAINS, 'staff elsewhere', 'stranger', 'signed out'];

/** Keyed by type, so that a new command does not compile until it has a row here. */
type Table<C extends { type: string }> = { [T in C['type']]: [Omit<Extract<C, { type: T }>, 'type'>, string[]] };

async function cast() {
  const hub = await testHub();
  const cup = await testTournament(hub, 4, { hostRule: 'choice' });
  const people: Record<string, Visitor> = { organiser: cup.organiser };
  for (const role of ['co-organiser', 'referee', 'caster'] as const) {
    people[role] = await account(hub, role);
    await ok(cup.run({ type: 'appoint', account: role, role }));
  }
  people.captain = await cup.captain('P1');
  people.opponent = await cup.captain('P4');
  people['other captain'] = await cup.captain('P2');
  people['staff elsewhere'] = await account(hub, 'staff elsewhere');
  await ok((await testTournament(hub, 2)).run({ type: 'appoint', account: 'staff elsewhere', role: 'co-organiser' }));
  people.stranger = await account(hub, 'stranger');
  people['signed out'] = NOBODY;

  /** Who gets past the check of roles. Those who should not go first, and must change nothing. */
  async function expectOnly(allowed: string[], name: string, attempt: (visitor: Visitor) => Promise<Reply>) {
    const version = async () => (await hub.db.tournament.findUniqueOrThrow({ where: { id: cup.id } })).version;
    const before = await version();
    for (const role of EVERYONE.filter((role) => !allowed.includes(role))) {
      expect(await attempt(people[role]!), `${role} tries ${name}`).toEqual({ ok: false, refusal: 'not-allowed' });
    }
    expect(await version()).toBe(before);
    for (const role of allowed) {
      const reply = await attempt(people[role]!);
      expect(['not-allowed', 'bad-request'], `${role} tries ${name}`).not.toContain(reply.ok || reply.refusal);
    }
  }
  return { hub, cup, people, expectOnly };
}

test('each role is told apart', async () => {
  const { hub, cup, people } = await cast();
  const roles = await Promise.all(EVERYONE.map(async (name) => roleOf(await accessTo(hub.db, cup.id, people[name]!))));
  expect(roles).toEqual([...STAFF, 'captain', 'captain', 'captain', 'stranger', 'stranger', 'stranger']);
});

test('every role against everything that can be done to a tournament', async () => {
  const { hub, cup, expectOnly } = await cast();
  const entrantId = await cup.idOf('P3');
  const entrant = { name: 'New', members: [], account: '' };
  const details = {
    name: 'Cup',
    description: '',
    listed: true,
    format: DEFAULT_FORMAT,
    hostRule: 'seed' as const,
    teamSize: 1,
  };
  await account(hub, 'helper');
  await account(hub, 'partner');
  await expectOnly(['organiser'], 'to appoint a co-organiser', (as) =>
    cup.run({ type: 'appoint', account: 'partner', role: 'co-organiser' }, as),
  );
  await expectOnly(['organiser'], 'to demote a co-organiser', (as) =>
    cup.run({ type: 'appoint', account: 'partner', role: 'caster' }, as),
  );
  await ok(cup.run({ type: 'appoint', account: 'partner', role: 'co-organiser' }));
  await expectOnly(['organiser'], 'to remove a co-organiser', (as) =>
    cup.run({ type: 'dismiss', userId: 'partner' }, as),
  );

  const table: Table<TournamentCommand> = {
    edit: [{ details }, MANAGERS],
    'set-rules': [{ rules: NO_DRAFTS }, MANAGERS],
    'set-round': [{ round: 'upper-0', rules: null, startsAt: null }, MANAGERS],
    appoint: [{ account: 'helper', role: 'referee' }, MANAGERS],
    dismiss: [{ userId: 'helper' }, MANAGERS],
    'open-sign-ups': [{ open: true }, MANAGERS],
    'sign-up': [entrant, EVERYONE],
    leave: [{}, CAPTAINS],
    'add-entrants': [{ entrants: [entrant] }, MANAGERS],
    'edit-entrant': [{ entrantId, entrant }, MANAGERS],
    'remove-entrant': [{ entrantId }, MANAGERS],
    withdraw: [{ entrantId, withdrawn: false }, MANAGERS],
    seed: [{ order: [] }, MANAGERS],
    shuffle: [{}, MANAGERS],
    'reissue-link': [{ entrantId }, REFEREES],
    'issue-links': [{}, REFEREES],
    'device-link': [{}, CAPTAINS],
    'use-link': [{ token: 'spent' }, EVERYONE],
    start: [{}, MANAGERS],
    unstart: [{}, MANAGERS],
    delete: [{}, ['organiser']],
  };
  for (const [type, [rest, allowed]] of Object.entries(table)) {
    await expectOnly(allowed, type, (as) => cup.run({ type, ...rest } as TournamentCommand, as));
  }
  expect(await cup.view()).toBeNull();
});

test('every role against everything that can be done in a match', async () => {
  const { hub, cup, expectOnly } = await cast();
  const { id, revision } = await cup.match((await cup.between('P1', 'P4')).id);
  const table: Table<MatchCommand> = {
    'choose-host': [{ host: 'b' }, [...REFEREES, 'captain']],
    redraft: [{ kind: 'map', draftId: 'none' }, REFEREES],
    schedule: [{ time: null }, REFEREES],
    feature: [{ on: true }, STAFF],
    confirm: [{ revision, game: game('a') }, SIDES],
    dispute: [{ revision, reason: '' }, SIDES],
    report: [{ revision, game: game('a') }, SIDES],
    concede: [{ revision }, SIDES],
    decide: [{ revision, game: null }, REFEREES],
    rule: [{ revision, games: [], ruling: null, note: '' }, REFEREES],
  };
  await expectOnly(SIDES, 'a seat', (as) => enterDraft(hub, id, as, 'captain'));
  await expectOnly(REFEREES, 'to referee a draft', (as) => enterDraft(hub, id, as, 'referee'));
  for (const [type, [rest, allowed]] of Object.entries(table)) {
    await expectOnly(allowed, type, (as) => cup.inMatch(id, { type, ...rest } as MatchCommand, as));
  }
});

test('a referee who plays judges every match but their own, and makes no links', async () => {
  const { cup, people } = await cast();
  await ok(
    cup.run({
      type: 'edit-entrant',
      entrantId: await cup.idOf('P3'),
      entrant: { name: 'P3', members: [], account: 'referee' },
    }),
  );
  const decide = async (a: string, b: string) =>
    cup.inMatch((await cup.between(a, b)).id, { type: 'decide', revision: 1, game: game('b') }, people.referee);
  expect(await decide('P2', 'P3')).toEqual({ ok: false, refusal: 'not-allowed' });
  expect(await decide('P1', 'P4')).toEqual({ ok: true });
  const schedule = { type: 'schedule', time: Date.UTC(2030, 0) } as const;
  const own = await cup.between('P2', 'P3');
  expect(await cup.inMatch(own.id, schedule, people.referee)).toEqual({ ok: false, refusal: 'not-allowed' });
  const reissue = async (name: string) =>
    cup.run({ type: 'reissue-link', entrantId: await cup.idOf(name) }, people.referee);
  expect(await reissue('P2')).toEqual({ ok: false, refusal: 'not-allowed' });
});

test('an entrant of another tournament is out of reach', async () => {
  const { hub, cup } = await cast();
  const entrantId = await (await testTournament(hub, 2)).idOf('P1');
  expect(await cup.run({ type: 'reissue-link', entrantId })).toEqual({ ok: false, refusal: 'not-found' });
});
