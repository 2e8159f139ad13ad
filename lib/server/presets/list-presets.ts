import type { Preset } from '@/lib/preset/preset';
import { matchesFilter } from '@/lib/preset/matches-filter';
import type { Database } from '../db/open-database';
import { parseContent } from './preset-content';

export interface ListedPreset {
  id: string;
  preset: Preset;
  updatedAt: Date;
}

const PAGE_SIZE = 24;

interface OwnPresets {
  ownerId: string;
  /** Words that must all occur in the name, in any letter case. */
  filter?: string;
  /** Counts from one. A page past the end gives the last. */
  page?: number;
}

/** A user's presets, last changed first. `owned` counts them all, whatever the filter. */
export async function listOwnPresets(
  db: Database,
  { ownerId, filter = '', page = 1 }: OwnPresets,
): Promise<{ presets: ListedPreset[]; owned: number; page: number; pages: number }> {
  const rows = await db.preset.findMany({
    where: { ownerId },
    orderBy: [{ updatedAt: 'desc' }, { id: 'asc' }],
    select: ROW,
  });
  // SQLite folds the case of ASCII letters only, and reads % and _ as patterns.
  const found = rows.filter(({ id, name }) => matchesFilter(`${name} ${id}`, filter));
  const pages = Math.max(1, Math.ceil(found.length / PAGE_SIZE));
  const shown = Math.min(Math.max(1, page), pages);
  const presets = await withContent(db, found.slice((shown - 1) * PAGE_SIZE, shown * PAGE_SIZE));
  return { presets, owned: rows.length, page: shown, pages };
}

/** Shortest first. */
export async function listStarterPresets(db: Database): Promise<ListedPreset[]> {
  const rows = await db.preset.findMany({ where: { starter: true }, orderBy: { id: 'asc' }, select: ROW });
  return (await withContent(db, rows)).sort((a, b) => a.preset.turns.length - b.preset.turns.length);
}

const ROW = { id: true, name: true, version: true, updatedAt: true } as const;

async function withContent(
  db: Database,
  rows: { id: string; version: number; updatedAt: Date }[],
): Promise<ListedPreset[]> {
  const versions = await db.presetVersion.findMany({
    where: { OR: rows.map(({ id, version }) => ({ presetId: id, number: version })) },
    select: { presetId: true, content: { select: { body: true } } },
  });
  const bodies = new Map(versions.map(({ presetId, content }) => [presetId, content.body]));
  return rows.flatMap(({ id, updatedAt }) => {
    const body = bodies.get(id);
    return body ? [{ id, updatedAt, preset: parseContent(body) }] : [];
  });
}
