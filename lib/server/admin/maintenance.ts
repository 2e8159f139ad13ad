import type { Actor } from '@/lib/admin/act';
import { DONE, textProblem, type Outcome } from '@/lib/admin/problem';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { recordAct } from './record-act';

const where = { name: 'maintenance' };

/** Null while the mode is off. It is asked of the database each time, so all nodes agree at once. */
export function getMaintenance(db: Database): Promise<{ note: string } | null> {
  return db.siteSwitch.findUnique({ where, select: { note: true } });
}

export async function startMaintenance(db: Database, actor: Actor, note: string): Promise<Outcome> {
  if (textProblem(note) === 'text-too-long') return { problem: 'text-too-long' };
  try {
    await db.$transaction(async (tx) => {
      await tx.siteSwitch.create({ data: { ...where, note: note.trim() } });
      await recordAct(tx, actor, { type: 'maintenance-on', detail: note.trim() });
    });
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
  }
  return DONE;
}

export function endMaintenance(db: Database, actor: Actor): Promise<Outcome> {
  return db.$transaction(async (tx) => {
    if ((await tx.siteSwitch.deleteMany({ where })).count > 0) await recordAct(tx, actor, { type: 'maintenance-off' });
    return DONE;
  });
}
