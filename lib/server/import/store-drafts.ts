import type { Setup } from '@/lib/draft/log';
import type { Prisma } from '@/prisma/generated/client';
import { addContents } from './commit-batch';
import type { DraftRows } from './draft-rows';
import type { Outcome } from './report';

/** Adds the drafts whose ids are free, and counts them for their presets. Gives each one's outcome, in order. */
export async function storeDrafts(tx: Prisma.TransactionClient, batch: DraftRows[]): Promise<Outcome[]> {
  const found = await tx.draft.findMany({
    where: { id: { in: batch.map(({ draft }) => draft.id) } },
    select: { id: true, setup: true, presetId: true },
  });
  const taken = new Map(found.map((row) => [row.id, row]));
  const fresh = batch.filter(({ draft }) => !taken.has(draft.id));
  if (fresh.length > 0) {
    await addContents(
      tx,
      fresh.map(({ content }) => content),
    );
    await tx.draft.createMany({ data: fresh.map(({ draft }) => draft) });
    await tx.draftEntry.createMany({ data: fresh.map(({ entry }) => entry) });
  }

  const gains = new Map<string, number>();
  const gain = (presetId: string): unknown => gains.set(presetId, (gains.get(presetId) ?? 0) + 1);
  const outcomes: Outcome[] = [];
  for (const { draft, digest } of batch) {
    const { id, presetId, presetVersion } = draft;
    const row = taken.get(id);
    const same = row && (JSON.parse(row.setup) as Setup).imported === digest;
    outcomes.push(row ? (same ? 'present' : 'refused') : 'added');
    if (!presetId) continue;
    if (!row && draft.listed) gain(presetId);
    // Its preset's file was missing or refused when the draft came in.
    if (same && row.presetId === null) {
      const [linked] = await tx.draft.updateManyAndReturn({
        where: { id, presetId: null },
        data: { presetId, presetVersion },
        select: { listed: true, hidden: true },
      });
      if (linked?.listed && !linked.hidden) gain(presetId);
    }
  }
  // In the order in which the drafts' log takes these locks, so that the two do not deadlock.
  for (const [id, drafts] of [...gains].sort()) {
    await tx.$executeRaw`UPDATE "Preset" SET "draftCount" = "draftCount" + ${drafts} WHERE "id" = ${id}`;
  }
  return outcomes;
}
