'use server';

import { revalidatePath } from 'next/cache';
import { z } from 'zod';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { VISIBILITIES } from '@/lib/library/details';
import type { SaveOutcome, SaveRequest } from '@/lib/preset/save-request';
import { currentUser } from '@/lib/server/accounts/current-user';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { createPreset } from '@/lib/server/presets/create-preset';
import { getPreset } from '@/lib/server/presets/get-preset';
import { saveVersion } from '@/lib/server/presets/save-version';
import { services } from '@/lib/server/services';
import { parseJsonText } from '@/lib/text-file';

const saveRequest = z.object({
  json: z.string(),
  target: z.object({ id: z.string(), version: z.int32() }).optional(),
  visibility: z.enum(VISIBILITIES).optional(),
  forkOf: z.string().optional(),
});

export async function savePreset(request: SaveRequest): Promise<SaveOutcome> {
  const user = await currentUser();
  if (!user) return { ok: false, refusal: 'signed-out' };
  const limited = await limitVisitor('presets', user.id);
  if (limited) return { ok: false, refusal: 'rate-limited', limited };
  const { json, target, visibility, forkOf } = saveRequest.parse(request);
  const reading = readPreset(parseJsonText(json, 'The preset'));
  if (!reading.ok) return { ok: false, refusal: 'invalid' };

  const { db } = services();
  const owned = { preset: reading.preset, ownerId: user.id, visibility };
  if (target) {
    const saved = await saveVersion(db, { ...owned, id: target.id, baseVersion: target.version });
    if (!saved.ok) return saved;
    // The Back button would otherwise show the browser's copy of the version before.
    revalidatePath(`/preset/${target.id}`);
    return { ok: true, id: target.id };
  }
  // A source that has been made private meanwhile costs the credit, not the work.
  const source = forkOf ? await getPreset(db, forkOf, { viewerId: user.id }) : null;
  const id = await createPreset(db, {
    ...owned,
    visibility: visibility ?? (source?.visibility === 'private' ? 'private' : undefined),
    tags: source?.tags,
    forkedFrom: source ?? undefined,
  });
  revalidatePath('/presets');
  return { ok: true, id };
}
