import { abortDraft, dismiss } from '../drafts/managed';
import { accessTo } from '../tournaments/access';
import type { Change } from '../tournaments/change';

/** Who a referee is to a draft. An organiser without an account goes by their browser. */
export function refereeHolder(userIdOrDevice: string): string {
  return `referee:${userIdOrDevice}`;
}

export function abortAfterwards(change: Change, draftId: string): void {
  change.afterwards(() => abortDraft(change.hub.drafts, draftId, ''));
}

export async function abortOpenDrafts(change: Change): Promise<void> {
  for (const draftId of await openDrafts(change)) abortAfterwards(change, draftId);
}

/** Ends a holder's rights in the tournament's open drafts, or in those of one entrant. */
export async function dismissFromOpenDrafts(change: Change, holder: string, entrantId?: string): Promise<void> {
  for (const draftId of await openDrafts(change, entrantId)) {
    change.afterwards(() => dismiss(change.hub.drafts, { draftId, holder }));
  }
}

/** Someone who has become an entrant's captain stops refereeing its drafts, unless they may judge their own matches. */
export async function recuse(change: Change, userId: string, entrantId: string): Promise<void> {
  const { staff } = await accessTo(change.db, change.tournament.id, { userId, device: null });
  if (staff === 'referee') await dismissFromOpenDrafts(change, refereeHolder(userId), entrantId);
}

async function openDrafts({ db, tournament }: Change, entrantId?: string): Promise<string[]> {
  const OR = entrantId ? [{ aId: entrantId }, { bId: entrantId }] : undefined;
  const where = { tournamentId: tournament.id, openDraftId: { not: null }, OR };
  const rows = await db.match.findMany({ where, select: { openDraftId: true } });
  return rows.flatMap((row) => row.openDraftId ?? []);
}
