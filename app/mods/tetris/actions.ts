'use server';

import { z } from 'zod';
import type { Limited } from '@/lib/rate-limits';
import { currentUser } from '@/lib/server/accounts/current-user';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { services } from '@/lib/server/services';
import { deleteSave, putSave } from '@/lib/server/tetris/saves';
import type { Download } from '@/lib/tetris/install/download';
import type { SavesOutcome } from '@/lib/tetris/saved-settings';

export async function downloadTetris(settings: unknown, ownFiles: unknown): Promise<Download | Limited | 'busy'> {
  const limited = await limitVisitor('downloads', (await currentUser())?.id);
  return limited ?? services().tetrisBuilder.run([settings, ownFiles]);
}

export async function saveSettings(name: string, settings: unknown): Promise<SavesOutcome> {
  const user = await currentUser();
  if (!user) return { ok: false, refusal: 'signed-out' };
  return putSave(services().db, { ownerId: user.id, name: z.string().parse(name), settings });
}

export async function deleteSettings(name: string): Promise<SavesOutcome> {
  const user = await currentUser();
  if (!user) return { ok: false, refusal: 'signed-out' };
  return deleteSave(services().db, { ownerId: user.id, name: z.string().parse(name) });
}
