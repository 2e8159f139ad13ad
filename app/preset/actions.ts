'use server';

import { revalidatePath } from 'next/cache';
import { z } from 'zod';
import { readPreset } from '@/lib/captains-mode/read-preset';
import type { SaveOutcome, SaveRequest } from '@/lib/preset/save-request';
import { currentUser } from '@/lib/server/accounts/current-user';
import { createPreset } from '@/lib/server/presets/create-preset';
import { saveVersion } from '@/lib/server/presets/save-version';
import { services } from '@/lib/server/services';
import { parseJsonText } from '@/lib/text-file';

const saveRequest = z.object({ json: z.string(), target: z.object({ id: z.string(), version: z.int32() }).optional() });

export async function savePreset(request: SaveRequest): Promise<SaveOutcome> {
  const user = await currentUser();
  if (!user) return { ok: false, refusal: 'signed-out' };
  const { json, target } = saveRequest.parse(request);
  const reading = readPreset(parseJsonText(json, 'The preset'));
  if (!reading.ok) return { ok: false, refusal: 'invalid' };

  const { db } = services();
  const owned = { preset: reading.preset, ownerId: user.id };
  const saved = target && (await saveVersion(db, { ...owned, id: target.id, baseVersion: target.version }));
  if (saved?.ok === false) return saved;
  const id = target?.id ?? (await createPreset(db, owned));
  // The Back button would otherwise show the browser's copy of the version before.
  revalidatePath(`/preset/${id}`);
  return { ok: true, id };
}
