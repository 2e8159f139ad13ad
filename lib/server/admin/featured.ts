import type { Actor } from '@/lib/admin/act';
import { ADMIN_LIMITS, DONE, type Outcome } from '@/lib/admin/problem';
import { readVersionCode } from '@/lib/library/version-code';
import { presetCode } from '@/lib/preset/preset-code';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { FEATURABLE, FEATURED, FEATURED_ORDER } from '../presets/list-presets';
import { recordAct } from './record-act';

export interface FeaturedEntry {
  id: string;
  name: string;
  /** False while it is private, archived or hidden. It keeps its place meanwhile. */
  shown: boolean;
}

export async function listFeaturedEntries(db: Prisma.TransactionClient): Promise<FeaturedEntry[]> {
  const rows = await db.preset.findMany({ where: FEATURED, orderBy: FEATURED_ORDER, select: { id: true, name: true } });
  const shown = await db.preset.findMany({ where: { ...FEATURED, ...FEATURABLE }, select: { id: true } });
  return rows.map((row) => ({ ...row, shown: shown.some(({ id }) => id === row.id) }));
}

/** Adds the preset that a code or link names to the end of the list. */
export function featurePreset(db: Database, actor: Actor, code: string): Promise<Outcome> {
  const { id } = readVersionCode(presetCode(code) ?? '');
  return db.$transaction(async (tx): Promise<Outcome> => {
    const preset = await tx.preset.findFirst({ where: { id, ...FEATURABLE }, select: { name: true } });
    if (!preset) return { problem: 'no-preset' };
    const list = await tx.preset.aggregate({ where: FEATURED, _count: true, _max: { featuredRank: true } });
    if (list._count >= ADMIN_LIMITS.maxFeatured) return { problem: 'too-many-featured' };
    const data = { featuredRank: (list._max.featuredRank ?? 0) + 1 };
    const { count } = await tx.preset.updateMany({ where: { id, featuredRank: null }, data });
    if (count === 0) return { problem: 'already-featured' };
    await recordAct(tx, actor, { type: 'featured', subject: preset.name, detail: `/preset/${id}` });
    return DONE;
  });
}

export function unfeaturePreset(db: Database, actor: Actor, id: string): Promise<Outcome> {
  return db.$transaction(async (tx): Promise<Outcome> => {
    const [preset] = await tx.preset.updateManyAndReturn({ where: { id, ...FEATURED }, data: { featuredRank: null } });
    if (!preset) return { problem: 'not-found' };
    await recordAct(tx, actor, { type: 'unfeatured', subject: preset.name, detail: `/preset/${id}` });
    return DONE;
  });
}

/** Swaps a preset with its neighbour. The whole list is numbered afresh, as ranks may have gaps and ties. */
export function moveFeatured(db: Database, actor: Actor, id: string, step: -1 | 1): Promise<Outcome> {
  return db.$transaction(async (tx): Promise<Outcome> => {
    // Locks the list, so that two moves take turns.
    await tx.preset.updateMany({ where: FEATURED, data: { featuredRank: { increment: 0 } } });
    const list = await listFeaturedEntries(tx);
    const place = list.findIndex((entry) => entry.id === id);
    const [moved, neighbour] = [list[place], list[place + step]];
    if (!moved) return { problem: 'not-found' };
    if (!neighbour) return DONE;
    const reordered = list.with(place, neighbour).with(place + step, moved);
    for (const [index, entry] of reordered.entries()) {
      await tx.preset.updateMany({ where: { id: entry.id }, data: { featuredRank: index + 1 } });
    }
    await recordAct(tx, actor, { type: 'featured-moved', subject: moved.name, detail: `/preset/${id}` });
    return DONE;
  });
}
