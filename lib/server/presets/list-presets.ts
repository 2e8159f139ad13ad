import type { ListedPreset } from '@/lib/library/search';
import type { Prisma } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';
import { readableBy, RECORD, toRecord } from './preset-record';

/** The newest version of each of these presets that the viewer may open, in the order given. */
export async function listPresets(db: Database, ids: string[], viewerId?: string | null): Promise<ListedPreset[]> {
  if (ids.length === 0) return [];
  const rows = await db.preset.findMany({ where: { id: { in: ids }, ...readableBy(viewerId) }, select: RECORD });
  const versions = await db.presetVersion.findMany({
    where: { OR: rows.map(({ id, version }) => ({ presetId: id, number: version })) },
    select: { presetId: true, content: { select: { body: true } } },
  });
  const bodies = new Map(versions.map(({ presetId, content }) => [presetId, content.body]));
  return rows
    .flatMap((row) => {
      const body = bodies.get(row.id);
      return body ? [{ ...toRecord(row), preset: parseContent(body) }] : [];
    })
    .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** In the order of their names, which is that of the length of the series. */
export async function listStarterPresets(db: Database): Promise<ListedPreset[]> {
  const rows = await db.preset.findMany({ where: { starter: true }, orderBy: { name: 'asc' }, select: { id: true } });
  return listPresets(
    db,
    rows.map(({ id }) => id),
  );
}

export const FEATURED: Prisma.PresetWhereInput = { featuredRank: { not: null } };
export const FEATURED_ORDER: Prisma.PresetOrderByWithRelationInput[] = [{ featuredRank: 'asc' }, { id: 'asc' }];
export const FEATURABLE: Prisma.PresetWhereInput = { ...readableBy(null), archived: false };

/** Those that the administrators have chosen, in their order. */
export async function listFeaturedPresets(db: Database, take?: number): Promise<ListedPreset[]> {
  const where = { ...FEATURED, ...FEATURABLE };
  const rows = await db.preset.findMany({ where, orderBy: FEATURED_ORDER, take, select: { id: true } });
  return listPresets(
    db,
    rows.map(({ id }) => id),
  );
}

/** The featured presets, or the starters while there are none. */
export async function listRecommendedPresets(db: Database, take?: number): Promise<ListedPreset[]> {
  const featured = await listFeaturedPresets(db, take);
  return featured.length > 0 ? featured : (await listStarterPresets(db)).slice(0, take);
}
