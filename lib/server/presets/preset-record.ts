import type { PresetRecord } from '@/lib/library/search';
import type { Prisma } from '@/prisma/generated/client';

export const RECORD = {
  id: true,
  owner: { select: { id: true, name: true } },
  description: true,
  tags: true,
  visibility: true,
  starter: true,
  archived: true,
  version: true,
  starCount: true,
  draftCount: true,
  updatedAt: true,
} as const satisfies Prisma.PresetSelect;

export function toRecord({ version, tags, ...row }: Prisma.PresetGetPayload<{ select: typeof RECORD }>): PresetRecord {
  return { ...row, newestVersion: version, tags: splitTags(tags) };
}

export function splitTags(column: string): string[] {
  return column ? column.split(',') : [];
}

export function joinTags(tags: string[]): string {
  return tags.join(',');
}

/** The presets that a viewer may open. */
export function readableBy(viewerId: string | null | undefined): Prisma.PresetWhereInput {
  return { hidden: false, OR: [{ visibility: { not: 'private' } }, ...(viewerId ? [{ ownerId: viewerId }] : [])] };
}
