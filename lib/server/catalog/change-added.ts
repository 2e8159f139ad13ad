import type { Actor, ActType } from '@/lib/admin/act';
import { checkAddedName, tidyAddedName } from '@/lib/catalog/added-name';
import { addedId, type AddedRefusal, type NewOption } from '@/lib/catalog/added-options';
import { looseKey } from '@/lib/catalog/find-option';
import { recordAct } from '../admin/record-act';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';

// Presets and drafts hold their own copies of options, so nothing here reaches them.

/** It replaces a retired option of the same name, which is how a spelling or a kind is corrected. */
export async function addOption(db: Database, actor: Actor, given: NewOption): Promise<AddedRefusal | undefined> {
  const { kind, pictureHash } = given;
  const name = tidyAddedName(given.name);
  const refusal = checkAddedName(kind, name) ?? (await checkPicture(db, pictureHash));
  if (refusal) return refusal;
  const [id, nameKey] = [addedId(kind, name), looseKey(name)];
  const alike = { OR: [{ id }, { nameKey }] };
  try {
    await db.$transaction(async (tx) => {
      await tx.addedOption.deleteMany({ where: { ...alike, retired: true } });
      await tx.addedOption.create({ data: { id, kind, name, nameKey, pictureHash } });
      await recordAct(tx, actor, { type: 'option-added', subject: name });
    });
    return undefined;
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    return { refusal: 'taken', name: (await db.addedOption.findFirst({ where: alike }))?.name ?? name };
  }
}

export async function setOptionPicture(
  db: Database,
  actor: Actor,
  id: string,
  pictureHash: string | null,
): Promise<AddedRefusal | undefined> {
  return (await checkPicture(db, pictureHash)) ?? change(db, actor, id, { pictureHash }, 'option-pictured');
}

export function setOptionRetired(
  db: Database,
  actor: Actor,
  id: string,
  retired: boolean,
): Promise<AddedRefusal | undefined> {
  return change(db, actor, id, { retired }, retired ? 'option-retired' : 'option-restored');
}

async function checkPicture(db: Database, hash: string | null): Promise<AddedRefusal | undefined> {
  return hash === null || (await db.picture.count({ where: { hash } })) > 0 ? undefined : { refusal: 'no-picture' };
}

function change(
  db: Database,
  actor: Actor,
  id: string,
  data: { pictureHash: string | null } | { retired: boolean },
  type: ActType,
): Promise<AddedRefusal | undefined> {
  return db.$transaction(async (tx) => {
    const [changed] = await tx.addedOption.updateManyAndReturn({ where: { id }, data });
    if (!changed) return { refusal: 'no-option' };
    await recordAct(tx, actor, { type, subject: changed.name });
    return undefined;
  });
}
