import type { ForkCredit } from '@/lib/library/fork-credit';
import { versionCode } from '@/lib/library/version-code';
import type { Database } from '../db/open-database';

/** Null if the preset is no fork, or if its source is gone or is somebody else's private preset. */
export async function getForkCredit(db: Database, id: string, viewerId?: string): Promise<ForkCredit | null> {
  const fork = await db.preset.findUnique({
    where: { id },
    select: {
      ownerId: true,
      forkedFromVersion: true,
      forkedFrom: {
        select: { id: true, name: true, visibility: true, hidden: true, owner: { select: { id: true, name: true } } },
      },
    },
  });
  const source = fork?.forkedFrom;
  if (!source || source.hidden) return null;
  const ownsSource = viewerId !== undefined && source.owner?.id === viewerId;
  if (source.visibility === 'private' && !ownsSource) return null;
  // Whoever made the fork had the source's link already.
  const linked = source.visibility === 'public' || ownsSource || fork.ownerId === viewerId;
  return {
    name: source.name,
    author: source.owner?.name ?? null,
    code: linked ? versionCode(source.id, fork.forkedFromVersion ?? 1) : undefined,
  };
}
