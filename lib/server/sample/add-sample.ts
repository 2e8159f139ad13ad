import type { User } from '@/lib/account/user';
import { AppError } from '@/lib/app-error';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { createUser } from '../accounts/create-user';
import { findUserByName } from '../accounts/find-user';
import type { Database } from '../db/open-database';
import { DraftHub } from '../drafts/draft-hub';
import { orderDraft } from '../drafts/order-draft';
import { runMatchCommand } from '../matches/run-match-command';
import { createPreset } from '../presets/create-preset';
import { saveVersion } from '../presets/save-version';
import { newToken } from '../tokens';
import { TournamentHub } from '../tournaments/tournament-hub';
import { accepted } from './accepted';
import { playDraft } from './play-draft';
import { playTournament } from './play-tournament';
import { SAMPLE_ORGANISER, samplePlots, samplePreset, TEAMS } from './sample-content';

/** The ids of what is worth a look. */
export interface Sample {
  preset: string;
  draft: string;
  runningTournament: string;
  match: string;
  finishedTournament: string;
}

/** Fills a site that has no content of its own. It belongs to the account `ownerName`, or to one that nobody can enter. */
export async function addSample(db: Database, ownerName?: string): Promise<Sample> {
  await refuseIfInUse(db);
  const owner = await (ownerName === undefined ? createOwner(db) : findOwner(db, ownerName));
  const hub = new TournamentHub(db, new DraftHub(db));
  return fill(hub, owner.id).finally(() => hub.drafts.close());
}

async function refuseIfInUse(db: Database): Promise<void> {
  const counts = {
    presets: await db.preset.count({ where: { starter: false } }),
    drafts: await db.draft.count(),
    'tournaments and matches': await db.tournament.count(),
  };
  const found = Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? `${kind}: ${count}` : []));
  if (found.length > 0)
    throw new AppError('bad-setup', `The sample is for an empty site, and this one has content (${found.join(', ')}).`);
}

async function createOwner(db: Database): Promise<User> {
  const created = await createUser(db, { name: SAMPLE_ORGANISER, password: newToken() });
  if (created.ok) return created.user;
  throw new AppError('bad-setup', `The account "${SAMPLE_ORGANISER}" exists already. Name an owner with --owner.`);
}

async function findOwner(db: Database, name: string): Promise<User> {
  const user = await findUserByName(db, name);
  if (!user) throw new AppError('not-found', `There is no account ${JSON.stringify(name)}.`);
  return user;
}

async function fill(hub: TournamentHub, ownerId: string): Promise<Sample> {
  const { db } = hub;
  const owned = { ownerId, visibility: 'public' } as const;
  const maps = await createPreset(db, { ...owned, ...samplePreset('bo3_maps', 'Sample cup maps') });
  const civs = await createPreset(db, { ...owned, ...samplePreset('bo3_civs_snipes', 'Sample cup civilisations') });

  const showmatch = samplePreset('bo5_civs', 'Sample showmatch civilisations');
  const preset = await createPreset(db, { ...owned, ...showmatch });
  const slower = { ...showmatch.preset, clock: { ...DEFAULT_CLOCK, turnSeconds: 45 } };
  await accepted(saveVersion(db, { id: preset, ownerId, baseVersion: 1, preset: slower }));

  const organiser = { userId: ownerId, device: null };
  const plots = samplePlots({ map: { presetId: maps, version: 1 }, civ: { presetId: civs, version: 1 } });
  const finished = await playTournament(hub, organiser, plots.finished);
  const running = await playTournament(hub, organiser, plots.running);
  await accepted(runMatchCommand(hub, running.matchId, organiser, { type: 'feature', on: true }));

  let draft = '';
  for (let pair = 0; pair < TEAMS.length; pair += 2) {
    const order = { presetId: preset, hostName: TEAMS[pair], guestName: TEAMS[pair + 1], referee: false };
    draft = (await accepted(orderDraft(db, order, ownerId))).draftId;
    await playDraft(hub.drafts, draft);
  }
  return { preset, draft, runningTournament: running.id, match: running.matchId, finishedTournament: finished.id };
}
