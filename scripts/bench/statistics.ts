import { setImmediate as breathe } from 'node:timers/promises';
import { allOptions, type Preset } from '@/lib/preset/preset';
import type { Database } from '@/lib/server/db/open-database';
import { DraftHub } from '@/lib/server/drafts/draft-hub';
import { loadFrame } from '@/lib/server/overlay/load-frame';
import { playedDraft } from '@/lib/server/presets/testing/played-draft';
import { getStatistics } from '@/lib/server/statistics/get-statistics';
import { createTournament } from '@/lib/server/tournaments/create-tournament';
import { runTournamentCommand } from '@/lib/server/tournaments/run-tournament-command';
import { TournamentHub } from '@/lib/server/tournaments/tournament-hub';
import { DEFAULT_FORMAT } from '@/lib/tournament/format';
import { MAX_ENTRANTS } from '@/lib/tournament/limits';
import { NEW_SERIES, type Series, type SeriesDraft } from '@/lib/tournament/series';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import type { Figure } from './figure';
import { cpuOf } from './rates';
import { withScratchDatabase } from './scratch-database';

const STALL_LIMIT_MS = 50;

/** A double elimination of 512 in which every match has had two drafts and three games. */
export function measureStatistics(): Promise<Figure[]> {
  return withScratchDatabase(measure);
}

async function measure(db: Database): Promise<Figure[]> {
  const hub = new TournamentHub(db, new DraftHub(db));
  try {
    const id = await startEvent(hub);
    const [map, civ] = [await copier(db, STARTER_PRESETS.bo3_maps), await copier(db, STARTER_PRESETS.bo5_civs_open)];
    const choice = { id: 'Franks', name: 'Franks' };
    const game = { map: choice, civs: { a: [choice], b: [choice] }, winner: 'a' as const, confirmedAt: 0 };
    const matches = await db.match.findMany({ select: { id: true } });
    for (const where of matches) {
      const drafts = { map: await map(`map${where.id}`), civ: await civ(`civ${where.id}`) };
      const series: Series = { ...NEW_SERIES, drafts, games: [game, game, game] };
      await db.match.updateMany({ where, data: { series: JSON.stringify(series) } });
      // Without turns of the event loop, the clean-up after all these statements would fall into the measurement.
      await breathe();
    }

    const view = async (): Promise<void> => {
      if ((await getStatistics(hub, id, null))?.civ.drafts !== matches.length) throw new Error('Drafts were missed.');
    };
    const [cold, warm] = [await cpuOf(view), await cpuOf(view)];
    const frames = await cpuOf(async () => {
      for (const match of matches.slice(0, 100))
        await loadFrame(db, { kind: 'draft', id: `civ${match.id}` }, Date.now());
    });
    return [
      { name: 'Statistics, first view, CPU ms', value: cold.total },
      { name: 'Statistics, longest stall, CPU ms', value: Math.max(cold.longest, warm.longest), limit: STALL_LIMIT_MS },
      { name: 'Statistics, later view, CPU ms', value: warm.total },
      { name: 'Overlay frame of a draft, CPU ms', value: frames.total / 100 },
    ];
  } finally {
    await hub.drafts.close();
  }
}

async function startEvent(hub: TournamentHub): Promise<string> {
  const { id: userId } = await hub.db.user.create({
    data: { id: 'organiser', name: 'organiser', nameKey: 'organiser' },
  });
  const organiser = { userId, device: null };
  const made = await createTournament(hub.db, organiser, {
    ...{ name: 'Cup', description: '', listed: true, hostRule: 'seed', teamSize: 1 },
    format: { ...DEFAULT_FORMAT, kind: 'double' },
    rules: { bestOf: 3, playAll: false, firstMap: null, presets: { map: null, civ: null } },
  });
  if (!made.ok) throw new Error(made.refusal);
  const entrants = Array.from({ length: MAX_ENTRANTS }, (_, index) => ({
    name: `P${index}`,
    members: [],
    account: '',
  }));
  await runTournamentCommand(hub, made.tournamentId, organiser, { type: 'add-entrants', entrants });
  await runTournamentCommand(hub, made.tournamentId, organiser, { type: 'start' });
  return made.tournamentId;
}

/** Plays one draft, and gives the function that stores it again under another id. */
async function copier(db: Database, preset: Preset | undefined): Promise<(id: string) => Promise<SeriesDraft>> {
  if (!preset) throw new Error('The starter to measure with is missing.');
  const choices = allOptions(preset).map(({ id }) => id);
  const first = await playedDraft(db, { preset }, choices.slice(0, preset.turns.length));
  const row = await db.draft.findUniqueOrThrow({ where: { id: first } });
  return async (id) => {
    await db.draft.create({ data: { ...row, id }, select: { id: true } });
    await db.$executeRaw`INSERT INTO DraftEntry (draftId, seq, body) SELECT ${id}, seq, body FROM DraftEntry WHERE draftId = ${first}`;
    return { id, started: true, left: null };
  };
}
