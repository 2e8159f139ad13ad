import type { Database } from '../db/open-database';
import type { DraftHub } from '../drafts/draft-hub';
import { loadDraft } from '../drafts/load-draft';
import { dismiss } from '../drafts/managed';
import { refereeHolder } from '../matches/open-drafts';

const SUSPENDED = { suspension: { not: null } };

/**
 * A match's referee has the right through their account, but uses it through a token that outlives their session. This
 * revokes those of suspended accounts. False if some of that could not be stored.
 */
export async function dismissSuspended(db: Database, hub: DraftHub): Promise<boolean> {
  const users = await db.user.findMany({ where: SUSPENDED, select: { id: true } });
  if (users.length === 0) return true;
  const holders = new Set(users.map(({ id }) => refereeHolder(id)));
  const tournament = { OR: [{ owner: SUSPENDED }, { staff: { some: { user: SUSPENDED } } }] };
  const where = { openDraftId: { not: null }, tournament };
  const matches = await db.match.findMany({ where, select: { openDraftId: true } });
  let stored = true;
  for (const draftId of matches.flatMap(({ openDraftId }) => openDraftId ?? [])) {
    try {
      for (const { holder } of (await loadDraft(db, draftId))?.referees ?? []) {
        if (holder && holders.has(holder) && !(await dismiss(hub, { draftId, holder }))) stored = false;
      }
    } catch (error) {
      // One draft that cannot be read must not hold up the others, nor keep the site from starting.
      console.error(`Could not dismiss the suspended referees of draft ${draftId}:`, error);
      stored = false;
    }
  }
  return stored;
}
