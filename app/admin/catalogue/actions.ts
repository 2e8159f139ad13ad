'use server';

import { refresh } from 'next/cache';
import { z } from 'zod';
import { ADDED_KINDS, type AddedRefusal, type NewOption } from '@/lib/catalog/added-options';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { addOption, setOptionPicture, setOptionRetired } from '@/lib/server/catalog/change-added';
import { services } from '@/lib/server/services';

const hash = z.hash('sha256').nullable();
const optionId = z.string().regex(/^[^\0]+$/);
const newOption = z.object({ kind: z.enum(ADDED_KINDS), name: z.string(), pictureHash: hash });

export async function add(option: NewOption): Promise<AddedRefusal | undefined> {
  const admin = await requireAdmin();
  return shown(addOption(services().db, admin, newOption.parse(option)));
}

export async function setPicture(id: string, pictureHash: string | null): Promise<AddedRefusal | undefined> {
  const admin = await requireAdmin();
  return shown(setOptionPicture(services().db, admin, optionId.parse(id), hash.parse(pictureHash)));
}

export async function setRetired(id: string, retired: boolean): Promise<AddedRefusal | undefined> {
  const admin = await requireAdmin();
  return shown(setOptionRetired(services().db, admin, optionId.parse(id), z.boolean().parse(retired)));
}

async function shown(change: Promise<AddedRefusal | undefined>): Promise<AddedRefusal | undefined> {
  const refusal = await change;
  if (!refusal) refresh();
  return refusal;
}
