import type { Entry, Method } from '@/lib/draft/log';
import { SIDES } from '@/lib/preset/preset';
import type { Database } from '../../db/open-database';
import { createDraft, type NewDraft } from '../../drafts/create-draft';

/** Stores a draft with one choice for each of its first turns, written "OPTION" or "OPTION:METHOD". */
export async function playedDraft(db: Database, draft: NewDraft, choices: string[]) {
  const id = await createDraft(db, draft);
  const at = Date.now();
  const entries: Entry[] = [
    ...SIDES.map((side) => ({ type: 'claimed' as const, side, name: side, tokenHash: side, at })),
    ...SIDES.map((side) => ({ type: 'ready' as const, side, at })),
    ...choices.map((choice, turn) => {
      const [option, method = 'captain'] = choice.split(':') as [string, Method?];
      return { type: 'chose' as const, turn, option, method, at };
    }),
  ];
  await db.draftEntry.createMany({
    data: entries.map((entry, index) => ({ draftId: id, seq: index + 1, body: JSON.stringify(entry) })),
  });
  if (choices.length === draft.preset.turns.length) {
    await db.draft.update({ where: { id }, data: { finishedAt: new Date(at) } });
  }
  return id;
}
