import { z } from 'zod';
import { FORMAT_KINDS } from '@/lib/tournament/format';
import { HOST_RULES } from '@/lib/tournament/rules';
import { SLOTS } from '@/lib/tournament/slot';
import { TIE_BREAKS } from '@/lib/tournament/standings';
import { matchOrder } from '@/lib/tournament/tournament-commands';
import { time } from './preset-schemas';

function bySlot<T extends z.ZodType>(value: T): z.ZodObject<{ a: T; b: T }> {
  return z.object({ a: value, b: value });
}

const slot = z.enum(SLOTS);
const choice = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Choice' });
const choices = z.array(choice);
const score = bySlot(z.int());
const forfeit = z.enum([...SLOTS, 'both']).nullable();

export const tournamentStatus = z.enum(['setup', 'running', 'finished']);
export const matchStatus = z
  .enum(['pending', 'ready', 'drafting', 'playing', 'reported', 'disputed', 'finished', 'bye', 'unneeded'])
  .meta({ id: 'MatchStatus' });

const pin = z.object({ presetId: z.string(), version: z.int(), name: z.string() }).nullable();

const rules = z
  .object({
    bestOf: z.int(),
    playAll: z.boolean(),
    firstMap: choice.nullable(),
    presets: z.object({ map: pin, civ: pin }),
    hostRule: z.enum(HOST_RULES),
    teamSize: z.int(),
  })
  .meta({ id: 'MatchRules' });

const round = z.object({
  key: z.string(),
  section: z.enum(['groups', 'upper', 'lower', 'finals']),
  name: z.string().describe('Such as `group`, `roundOf`, `semi` or `lowerFinal`.'),
  number: z.int().describe('Its number in its section, or for `roundOf` how many entrants are left.'),
});

const entrant = z
  .object({ id: z.string(), name: z.string(), members: z.array(z.string()), seed: z.int(), withdrawn: z.boolean() })
  .meta({ id: 'Entrant' });

const place = {
  id: z.string(),
  group: z.int().nullable(),
  number: z.int().describe('Its place in its round, from the top.'),
  status: matchStatus,
  score,
  startsAt: time.nullable(),
};

const bracketMatch = z.object({
  ...place,
  round: z.string().describe('The round’s key.'),
  sides: bySlot(z.string().nullable()).describe('The entrants’ ids.'),
  winner: slot.nullable(),
  forfeit,
});

export const matchSummary = bracketMatch.extend({ names: bySlot(z.string().nullable()) }).meta({ id: 'MatchSummary' });

const heading = z.object({
  id: z.string(),
  name: z.string(),
  status: tournamentStatus,
  signUpsOpen: z.boolean(),
  format: z.object({
    kind: z.enum(FORMAT_KINDS),
    groupCount: z.int(),
    advance: z.int(),
    thirdPlace: z.boolean(),
    finalReset: z.boolean(),
  }),
  createdAt: time,
});

export const tournamentSummary = heading.extend({ entrantCount: z.int() }).meta({ id: 'TournamentSummary' });

const standing = z.object({
  entrantId: z.string(),
  played: z.int(),
  wins: z.int(),
  gamesWon: z.int(),
  gamesLost: z.int(),
  tieBreak: z.enum(TIE_BREAKS).nullable(),
});

export const wholeTournament = heading
  .extend({
    version: z.int().describe('Grows with every change.'),
    description: z.string(),
    listed: z.boolean(),
    rounds: z.array(round.extend({ rules, startsAt: time.nullable() })),
    entrants: z.array(entrant),
    matches: z.array(bracketMatch).describe('The whole bracket, round by round.'),
    groups: z.array(z.object({ number: z.int(), standings: z.array(standing).describe('From first to last.') })),
    championId: z.string().nullable(),
    featured: z.object({ matchId: z.string(), at: time }).nullable(),
  })
  .meta({ id: 'Tournament' });

const draft = z
  .object({
    id: z.string(),
    started: z.boolean(),
    left: z
      .object({ kept: bySlot(choices), shared: choices })
      .nullable()
      .describe('What it left to play with, once it has finished.'),
  })
  .nullable();

export const wholeMatch = z
  .object({
    ...place,
    tournament: z.object({ id: z.string(), name: z.string(), standalone: z.boolean() }),
    round,
    sides: bySlot(entrant.nullable()),
    rules,
    host: slot.nullable().describe('The side that is the host in the drafts.'),
    drafts: z.object({ map: draft, civ: draft }),
    games: z
      .array(z.object({ map: choice.nullable(), civs: bySlot(choices), winner: slot, confirmedAt: time }))
      .describe('Only confirmed games.'),
    outcome: z.object({ winner: slot.nullable(), score, forfeit }).nullable(),
    featured: z.boolean(),
  })
  .meta({ id: 'Match' });

const { sides, rules: ruleInput, name, startsAt, hostRule, teamSize, listed } = matchOrder.shape;
const side = sides.shape.a.shape;
const sideInput = z.strictObject({
  name: side.name,
  members: side.members.default([]),
  account: side.account.default('').describe('The name of the captain’s account. Such a side gets no link.'),
});
const pinInput = ruleInput.shape.presets.shape.map.default(null);

export const matchInput = z.strictObject({
  name: name.default(''),
  sides: bySlot(sideInput).describe('Side `a` counts as the better seed.'),
  rules: z.strictObject({
    bestOf: ruleInput.shape.bestOf,
    playAll: ruleInput.shape.playAll.default(false),
    firstMap: ruleInput.shape.firstMap.default(null),
    presets: z.strictObject({ map: pinInput, civ: pinInput }).default({ map: null, civ: null }),
  }),
  startsAt: startsAt.default(null),
  hostRule: hostRule.default('seed'),
  teamSize: teamSize.default(1),
  listed: listed.default(true),
});

export const newMatch = z.object({
  id: z.string(),
  links: z.object({
    audience: z.string(),
    overlay: z.string(),
    ...bySlot(z.string().optional().describe('The captain’s secret link. It is given only this once.')).shape,
  }),
});

const share = z.number().nullable();

const kindStatistics = z
  .object({
    drafts: z.int(),
    games: z.int(),
    options: z.array(
      choice.extend({
        offered: z.int().describe('In how many drafts.'),
        picked: z.int(),
        banned: z.int(),
        sniped: z.int(),
        played: z.int(),
        decided: z.int().describe('Games that were no mirror, or for a map that one side alone had picked.'),
        won: z.int(),
        pickRate: share,
        banRate: share,
        winRate: share,
      }),
    ),
  })
  .meta({ id: 'Rates' });

export const statistics = z.object({
  round: z.string().nullable(),
  games: z.int(),
  map: kindStatistics,
  civ: kindStatistics,
});
