import type { DetailsOutcome, PresetDetails } from '@/lib/library/details';
import type { Database } from '../db/open-database';
import { indexPreset } from './index-preset';
import { joinTags, splitTags } from './preset-record';

interface SaveDetails {
  id: string;
  /** Null only for a starter preset. */
  ownerId: string | null;
  /** The details that the edit began from. */
  base: PresetDetails;
  details: PresetDetails;
}

/** Changes a preset's details, unless they were changed to something else since `base`. */
export function saveDetails(db: Database, { id, ownerId, base, details }: SaveDetails): Promise<DetailsOutcome> {
  const owned = { id, ownerId, starter: ownerId === null, hidden: false };
  const [before, after] = [columnsOf(base), columnsOf(details)];
  return db.$transaction(async (tx): Promise<DetailsOutcome> => {
    const { count } = await tx.preset.updateMany({ where: { ...owned, ...before, NOT: after }, data: after });
    if (count > 0) await indexPreset(tx, id);
    const row = await tx.preset.findFirst({
      where: owned,
      select: { description: true, tags: true, visibility: true },
    });
    if (!row) return { ok: false, refusal: 'not-found' };
    return row.description === after.description && row.tags === after.tags && row.visibility === after.visibility
      ? { ok: true }
      : { ok: false, refusal: 'changed-elsewhere', current: { ...row, tags: splitTags(row.tags) } };
  });
}

function columnsOf({ description, tags, visibility }: PresetDetails): Omit<PresetDetails, 'tags'> & { tags: string } {
  return { description, tags: joinTags(tags), visibility };
}
