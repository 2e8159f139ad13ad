import { expect, onTestFinished } from 'vitest';
import { DEFAULT_FORMAT, type Format } from '@/lib/tournament/format';
import type { MatchCommand } from '@/lib/tournament/match-commands';
import type { Reply } from '@/lib/tournament/refusal';
import type { Slot } from '@/lib/tournament/slot';
import type { RulesInput, TournamentCommand, TournamentOrder } from '@/lib/tournament/tournament-commands';
import { OPEN_STATUSES } from '@/lib/tournament/views';
import type { Database } from '../../db/open-database';
import { DraftHub } from '../../drafts/draft-hub';
import { getMatch } from '../../matches/get-match';
import { runMatchCommand } from '../../matches/run-match-command';
import { followDrafts } from '../../matches/sync-drafts';
import { testDatabase } from '../../testing/test-database';
import type { Visitor } from '../access';
import { createTournament } from '../create-tournament';
import { getTournament } from '../get-tournament';
import { runTournamentCommand } from '../run-tournament-command';
import { TournamentHub } from '../tournament-hub';

export const NO_DRAFTS: RulesInput = { bestOf: 1, playAll: false, firstMap: null, presets: { map: null, civ: null } };

export const game = (winner: Slot) => ({ map: null, civs: { a: [], b: [] }, winner });

/** Fails the test on a refusal. */
export async function ok<T extends object>(reply: Promise<Reply<T>>) {
  const settled = await reply;
  expect(settled).toMatchObject({ ok: true });
  return settled as T;
}

/** One process's hubs on a database. Two of them are rivals, as two nodes would be. */
export function hubOn(db: Database, { follow = true } = {}) {
  const hub = new TournamentHub(db, new DraftHub(db));
  if (follow) followDrafts(hub);
  onTestFinished(async () => {
    await hub.settled();
    await hub.drafts.close();
  });
  return hub;
}

export const testHub = async () => hubOn(await testDatabase());

export async function account({ db }: TournamentHub, name: string): Promise<Visitor> {
  const nameKey = name.toLowerCase();
  await db.user.upsert({ where: { nameKey }, create: { id: name, name, nameKey }, update: {} });
  return { userId: name, device: null };
}

type Options = Partial<Omit<TournamentOrder, 'format' | 'rules'>> & {
  format?: Partial<Format>;
  rules?: Partial<RulesInput>;
  start?: boolean;
};

/** A tournament of P1, P2 and so on, seeded in that order and started. */
export async function testTournament(hub: TournamentHub, entrants: number, { start = true, ...options }: Options = {}) {
  const organiser = await account(hub, 'Organiser');
  const { tournamentId: id } = await ok(
    createTournament(hub.db, organiser, {
      name: 'Cup',
      description: '',
      listed: true,
      hostRule: 'seed',
      teamSize: 1,
      ...options,
      format: { ...DEFAULT_FORMAT, ...options.format },
      rules: { ...NO_DRAFTS, ...options.rules },
    }),
  );
  const run = (command: TournamentCommand, as = organiser) => runTournamentCommand(hub, id, as, command);
  const inMatch = (matchId: string, command: MatchCommand, as = organiser) =>
    runMatchCommand(hub, matchId, as, command);
  const view = async () => (await getTournament(hub.db, id))!;
  const match = async (matchId: string) => (await getMatch(hub, matchId))!;
  const idOf = async (name: string) => (await view()).entrants.find((entrant) => entrant.name === name)!.id;

  const names = Array.from({ length: entrants }, (_, index) => `P${index + 1}`);
  if (entrants > 0)
    await ok(run({ type: 'add-entrants', entrants: names.map((name) => ({ name, members: [], account: '' })) }));
  if (start) await ok(run({ type: 'start' }));

  /** The organiser's word on a whole match, agreeing to whatever follows. */
  async function rule(matchId: string, result: Pick<Extract<MatchCommand, { type: 'rule' }>, 'games' | 'ruling'>) {
    const { series } = await hub.db.match.findUniqueOrThrow({ where: { id: matchId } });
    const command = { type: 'rule', revision: JSON.parse(series!).revision, note: '', ...result } as const;
    const { preview } = await ok(inMatch(matchId, command));
    if (preview) expect(await inMatch(matchId, { ...command, consent: preview.consent })).toEqual({ ok: true });
    return preview;
  }

  /** The latest match between two entrants, and the first one's slot in it. */
  async function between(one: string, other: string) {
    const ids = [await idOf(one), await idOf(other)];
    const found = (await view()).matches.findLast(({ sides }) => ids.every((id) => sides.a === id || sides.b === id));
    expect(found, `a match between ${one} and ${other}`).toBeDefined();
    return { ...found!, slot: (found!.sides.a === ids[0] ? 'a' : 'b') as Slot };
  }

  return {
    id,
    organiser,
    run,
    inMatch,
    view,
    match,
    idOf,
    rule,
    between,
    /** In a best of one. */
    async beat(winner: string, loser: string) {
      const { id, slot } = await between(winner, loser);
      return rule(id, { games: [game(slot)], ruling: null });
    },
    async openPairs() {
      const { matches, entrants } = await view();
      const nameOf = (id: string | null) => entrants.find((entrant) => entrant.id === id)?.name;
      return matches
        .filter(({ status }) => OPEN_STATUSES.includes(status))
        .map(({ sides }) => `${nameOf(sides.a)} ${nameOf(sides.b)}`);
    },
    /** Someone who has used a new link of this entrant's in a browser of their own. */
    async captain(name: string, device = `browser of ${name}`) {
      const { links } = await ok(run({ type: 'reissue-link', entrantId: await idOf(name) }));
      const visitor: Visitor = { userId: null, device };
      await ok(run({ type: 'use-link', token: links![0]!.token }, visitor));
      return visitor;
    },
  };
}
