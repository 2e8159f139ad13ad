'use server';

import { revalidatePath } from 'next/cache';
import { z } from 'zod';
import {
  readDetails,
  VISIBILITIES,
  type DetailsOutcome,
  type PresetDetails,
  type TypedDetails,
} from '@/lib/library/details';
import { currentUser, requireUser } from '@/lib/server/accounts/current-user';
import { archivePreset } from '@/lib/server/presets/archive-preset';
import { saveDetails } from '@/lib/server/presets/save-details';
import { addStar, removeStar } from '@/lib/server/presets/stars';
import { services } from '@/lib/server/services';

const presetId = z.string().regex(/^\w+$/);
const typedDetails = z.object({ description: z.string(), tags: z.string(), visibility: z.enum(VISIBILITIES) });
const storedDetails = typedDetails.extend({ tags: z.array(z.string()) });

export async function setStarred(id: string, starred: boolean): Promise<void> {
  const user = await requireUser(`/preset/${presetId.parse(id)}`);
  await (starred ? addStar : removeStar)(services().db, { userId: user.id, presetId: id });
  revalidatePath('/preset/[id]', 'page');
}

export async function setArchived(id: string, archived: boolean): Promise<void> {
  const user = await requireUser(`/preset/${presetId.parse(id)}`);
  await archivePreset(services().db, { id, ownerId: user.id, archived: z.boolean().parse(archived) });
  revalidatePath('/preset/[id]', 'page');
}

export async function changeDetails(id: string, base: PresetDetails, typed: TypedDetails): Promise<DetailsOutcome> {
  const user = await currentUser();
  if (!user) return { ok: false, refusal: 'signed-out' };
  const reading = readDetails(typedDetails.parse(typed));
  if (!reading.ok) return reading;
  const outcome = await saveDetails(services().db, {
    id: presetId.parse(id),
    ownerId: user.id,
    base: storedDetails.parse(base),
    details: reading.details,
  });
  if (outcome.ok) revalidatePath('/preset/[id]', 'page');
  return outcome;
}
