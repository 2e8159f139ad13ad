import { createTranslator } from 'next-intl';
import { z } from 'zod';
import { pageFrom, pageOf, paging } from '@/lib/api/paging';
import * as schemas from '@/lib/api/tournament-schemas';
import { overlayPath } from '@/lib/overlay/frame';
import { rateOf, type KindStatistics } from '@/lib/statistics/statistics';
import type { Slot } from '@/lib/tournament/slot';
import type { TournamentView } from '@/lib/tournament/views';
import { messages } from '@/messages/en';
import type { Database } from '../db/open-database';
import { createMatch } from '../matches/create-match';
import { getMatch } from '../matches/get-match';
import { getStatistics } from '../statistics/get-statistics';
import { getTournament } from '../tournaments/get-tournament';
import { ApiFailure, endpoint, needsToken, notFound, type Endpoint, statusOfRefusal } from './endpoint';
import { badCursor, matchesOnTheirOwn, pageOfListed, withNames } from './tournament-lists';

const group = 'Tournaments and matches';
const round = z.string().max(100).optional().describe('A round’s key.');
const listing = z.object({ status: schemas.tournamentStatus.optional(), ...paging });

export const TOURNAMENT_ENDPOINTS: Endpoint[] = [
  endpoint({
    name: 'listTournaments',
    group,
    summary: 'Listed tournaments, the newest first.',
    method: 'GET',
    path: '/tournaments',
    query: listing,
    reply: pageOf(schemas.tournamentSummary),
    async handle({ services, query }) {
      const { found, next } = await pageOfListed(services.db, { ...query, standalone: false });
      const items = found.map((row) => ({
        ...row,
        format: row.settings.format,
        entrantCount: row.seeding.length,
        createdAt: row.createdAt.getTime(),
      }));
      return { items, next };
    },
  }),

  endpoint({
    name: 'getTournament',
    group,
    summary: 'A tournament with its entrants, rounds, bracket and standings.',
    method: 'GET',
    path: '/tournaments/{id}',
    reply: schemas.wholeTournament,
    handle: ({ services, id }) => findTournament(services.db, id),
  }),

  endpoint({
    name: 'listTournamentMatches',
    group,
    summary: 'A tournament’s matches, round by round.',
    method: 'GET',
    path: '/tournaments/{id}/matches',
    query: z.object({ round, status: schemas.matchStatus.optional(), ...paging }),
    reply: pageOf(schemas.matchSummary),
    async handle({ services, id, query: { round, status, limit, after } }) {
      const { matches, entrants, rounds } = await findTournament(services.db, id);
      if (round && !rounds.some(({ key }) => key === round)) notFound('round');
      const start = after === undefined ? 0 : matches.findIndex((match) => match.id === after) + 1 || badCursor();
      const wanted = matches
        .slice(start)
        .filter((match) => (!round || match.round === round) && (!status || match.status === status));
      const { items, next } = pageFrom(wanted, limit);
      return { items: items.map((match) => withNames(match, entrants)), next };
    },
  }),

  endpoint({
    name: 'getStatistics',
    group,
    summary: 'Pick, ban and win rates of maps and civilisations, from finished public drafts and confirmed games.',
    method: 'GET',
    path: '/tournaments/{id}/statistics',
    query: z.object({ round }),
    reply: schemas.statistics,
    async handle({ services, id, query }) {
      const found =
        (await getStatistics(services.tournaments, id, query.round || null)) ?? notFound('tournament or round');
      return { ...found, map: withRates(found.map), civ: withRates(found.civ) };
    },
  }),

  endpoint({
    name: 'listMatches',
    group,
    summary: 'Listed matches that stand on their own, the newest first.',
    method: 'GET',
    path: '/matches',
    query: listing,
    reply: pageOf(schemas.matchSummary),
    async handle({ services: { db }, query }) {
      const { found, next } = await pageOfListed(db, { ...query, standalone: true });
      return { items: await matchesOnTheirOwn(db, found), next };
    },
  }),

  endpoint({
    name: 'createMatch',
    group,
    summary: 'Creates a match on its own, with you as its organiser, and gives its links.',
    method: 'POST',
    path: '/matches',
    token: 'required',
    body: schemas.matchInput,
    reply: schemas.newMatch,
    status: 201,
    limit: 'contests',
    async handle({ services: { tournaments, settings }, user, body }) {
      const made = await createMatch(tournaments, { userId: (user ?? needsToken()).id, device: null }, body);
      if (!made.ok) {
        const words = createTranslator({ locale: 'en-GB', messages, namespace: 'tournament.refusal' });
        throw new ApiFailure(statusOfRefusal(made.refusal), made.refusal, words(made.refusal, made.values));
      }
      const id = made.matchId;
      const audience = `${settings.publicUrl}/match/${id}`;
      const overlay = settings.publicUrl + overlayPath({ kind: 'match', id });
      const linkOf = (slot: Slot): string | undefined => {
        const link = made.links.find(({ name }) => name === body.sides[slot].name);
        return link && `${audience}#captain=${link.token}`;
      };
      return { id, links: { audience, overlay, a: linkOf('a'), b: linkOf('b') } };
    },
  }),

  endpoint({
    name: 'getMatch',
    group,
    summary: 'A match with its drafts’ ids, confirmed games and outcome.',
    method: 'GET',
    path: '/matches/{id}',
    reply: schemas.wholeMatch,
    handle: async ({ services, id }) => (await getMatch(services.tournaments, id)) ?? notFound('match'),
  }),
];

async function findTournament(db: Database, id: string): Promise<TournamentView> {
  return (await getTournament(db, id)) ?? notFound('tournament');
}

function withRates({ options, ...samples }: KindStatistics): z.infer<typeof schemas.statistics>['map'] {
  return {
    ...samples,
    options: options.map((counts) => ({
      ...counts,
      ...counts.option,
      pickRate: rateOf(counts, 'pick'),
      banRate: rateOf(counts, 'ban'),
      winRate: rateOf(counts, 'win'),
    })),
  };
}
