import { setImmediate } from 'node:timers/promises';
import { exportModerationOf } from '../admin/owner-data';
import type { Database } from '../db/open-database';
import { exportPicturesOf } from '../pictures/owner-data';
import { exportPresetsOf } from '../presets/owner-data';
import { listSaves } from '../tetris/saves';
import { exportTournamentDataOf } from '../tournaments/owner-data';
import { getAccount } from './get-account';

const ROWS_AT_ONCE = 500;

/** Reads a list of any length without holding up the draft clocks. */
async function readAll<Row>(read: (page: { skip: number; take: number }) => Promise<Row[]>): Promise<Row[]> {
  const rows: Row[] = [];
  for (let skip = 0; rows.length === skip; skip += ROWS_AT_ONCE) {
    rows.push(...(await read({ skip, take: ROWS_AT_ONCE })));
    await setImmediate();
  }
  return rows;
}

/** As links: a draft's rows hold its seed and hidden choices, which even its creator may not see. */
async function exportDraftsOf(db: Database, userId: string, publicUrl: string): Promise<Record<string, object[]>> {
  const made = await readAll((page) =>
    db.draft.findMany({
      ...page,
      where: { creatorId: userId },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
      select: { id: true, presetId: true, createdAt: true, finishedAt: true },
    }),
  );
  const played = await readAll((page) =>
    db.draftCaptain.findMany({ ...page, where: { userId }, orderBy: { draftId: 'asc' } }),
  );
  const link = (id: string): object => ({ id, url: `${publicUrl}/draft/${id}` });
  return {
    draftsMade: made.map((draft) => ({ ...link(draft.id), ...draft })),
    draftsPlayed: played.map(({ draftId, createdAt }) => ({ ...link(draftId), seatedAt: createdAt })),
  };
}

/** Everything that the site holds about a user, without secrets or their hashes, ready for `JSON.stringify`. */
export async function exportUser(db: Database, userId: string, publicUrl: string): Promise<Record<string, unknown>> {
  const { identities, apiTokens, ...account } = await getAccount(db, userId);
  const { organised, staff, captained } = await exportTournamentDataOf(db, userId);
  const staffActs = await readAll((page) =>
    db.happening.findMany({
      ...page,
      where: { actorId: userId },
      orderBy: { id: 'asc' },
      select: { tournamentId: true, matchId: true, type: true, actorRole: true, at: true },
    }),
  );
  const saves = await listSaves(db, userId);
  return {
    exportedAt: new Date(),
    account,
    identities,
    apiTokens,
    ...(await exportPresetsOf(db, userId)),
    pictures: await exportPicturesOf(db, userId, publicUrl),
    ...(await exportDraftsOf(db, userId, publicUrl)),
    tournaments: organised,
    staffPosts: staff,
    staffActs,
    entries: captained,
    ...(await exportModerationOf(db, userId)),
    tetrisSaves: saves.map(({ name, query }) => ({ name, url: `${publicUrl}/mods/tetris?${query}` })),
  };
}
