import { refereeName } from '@/lib/draft/referee';
import { viewFor } from '@/lib/draft/view';
import { boardsOf, isPlayable } from '@/lib/overlay/boards';
import { BLANK_FRAME } from '@/lib/overlay/frame';
import { markRequest, type MarkReply, type MarkRequest } from '@/lib/overlay/marks';
import type { Database } from '../db/open-database';
import { loadDraft } from '../drafts/load-draft';
import { hashToken } from '../tokens';

/** Every frame reads them all. */
const MAX_CHANGES = 500;

/** Marks a pick of a finished bare draft, for whoever holds its referee link. `input` is not trusted. */
export async function setMark(db: Database, input: MarkRequest): Promise<MarkReply> {
  const { data } = markRequest.safeParse(input);
  if (!data) return { ok: false, refusal: 'bad-request' };
  const { draftId, refereeToken, turn, result } = data;
  const isShown = (await db.draft.count({ where: { id: draftId, hidden: false } })) > 0;
  const draft = isShown && (await loadDraft(db, draftId));
  if (!draft) return { ok: false, refusal: 'not-found' };
  if (refereeName(draft, hashToken(refereeToken)) === undefined) return { ok: false, refusal: 'not-referee' };
  const view = viewFor(draft, 'spectator');
  if (view.seating === 'managed') return { ok: false, refusal: 'of-a-match' };

  // Until the end, an undo could put another option under the mark.
  const [board] =
    view.phase === 'finished' ? boardsOf({ ...BLANK_FRAME, boards: [{ kind: null, view, host: 'a' }] }) : [];
  const picks = Object.values(board?.hands ?? {}).flatMap((hand) => hand.picks);
  if (!picks.some((tile) => tile.turn === turn && isPlayable(tile))) return { ok: false, refusal: 'not-a-pick' };
  if ((await db.draftMark.count({ where: { draftId } })) >= MAX_CHANGES) return { ok: false, refusal: 'too-many' };
  await db.draftMark.create({ data: { draftId, turn, result, at: new Date() }, select: { id: true } });
  return { ok: true };
}
