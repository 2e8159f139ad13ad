import { sideOfToken } from '@/lib/draft/seats';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { hashToken } from '../tokens';
import { loadDraft } from './load-draft';

interface Remembrance {
  userId: string;
  draftId: string;
  seatToken: string;
}

/** Puts a draft among a user's own, if the token shows that they have a seat in it. It gives the account no rights. */
export async function rememberDraft(db: Database, { userId, draftId, seatToken }: Remembrance): Promise<void> {
  const draft = await loadDraft(db, draftId);
  if (!draft || !sideOfToken(draft, hashToken(seatToken))) return;
  try {
    await db.draftCaptain.create({ data: { userId, draftId } });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
  }
}
