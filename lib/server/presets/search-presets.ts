import type { PresetFilter, PresetPage, PresetSort } from '@/lib/library/search';
import { searchTerms } from '@/lib/library/search-words';
import type { Database } from '../db/open-database';
import { sql } from '../db/sql';
import { listPresets } from './list-presets';
import { PUBLIC, rankAmong, rankPublic, type Ranking } from './rank-presets';

const PAGE_SIZE = 24;
const MAX_PAGE_SIZE = 100;

/** How far down the public library one can page. Further down, a narrower search is the way. */
const MAX_PUBLIC_RESULTS = 1200;

export interface PresetSearch extends PresetFilter {
  viewerId?: string | null;
  /** One user's presets: the public ones, or all of them if that user is the viewer. */
  ownerId?: string;
  /** The viewer's own archived presets, which every other search leaves out. */
  archived?: boolean;
  /** The presets that the viewer has starred and may still open. */
  starred?: boolean;
  /** By use, unless given. */
  sort?: PresetSort;
  /** Counts from one. */
  page?: number;
  pageSize?: number;
}

/** A page of presets. Without `ownerId`, `archived` or `starred` they are the public ones, whoever the viewer is. */
export async function searchPresets(db: Database, search: PresetSearch = {}): Promise<PresetPage> {
  const page = wholeNumber(search.page ?? 1, 1_000_000);
  const size = wholeNumber(search.pageSize ?? PAGE_SIZE, MAX_PAGE_SIZE);
  const terms = searchTerms(search);
  // One more than the page holds tells whether there is another.
  const ranking = terms && { terms, sort: search.sort ?? 'used', skip: (page - 1) * size, take: size + 1 };
  const ids = ranking ? await findIds(db, search, ranking) : [];
  return { presets: await listPresets(db, ids.slice(0, size), search.viewerId), page, hasMore: ids.length > size };
}

async function findIds(
  db: Database,
  { viewerId, ownerId, archived = false, starred }: PresetSearch,
  ranking: Ranking,
): Promise<string[]> {
  if (starred) {
    if (!viewerId) return [];
    const stars = sql`SELECT "presetId" AS "id" FROM "PresetStar" WHERE "userId" = ${viewerId}`;
    return rankAmong(db, stars, sql`(p."visibility" <> 'private' OR p."ownerId" = ${viewerId})`, ranking);
  }
  const owner = ownerId ?? (archived ? viewerId : undefined);
  if (archived && (!owner || owner !== viewerId)) return [];
  if (typeof owner === 'string') {
    const owned = sql`SELECT "id" FROM "Preset" WHERE "ownerId" = ${owner}`;
    return rankAmong(db, owned, owner === viewerId ? sql`p."archived" = ${archived}` : PUBLIC, ranking);
  }
  const take = Math.min(ranking.take, MAX_PUBLIC_RESULTS - ranking.skip);
  return take > 0 ? rankPublic(db, { ...ranking, take }) : [];
}

function wholeNumber(given: number, most: number): number {
  return Math.min(Math.max(1, Math.trunc(given) || 1), most);
}
