import { sortOf, type LibraryQuery, type Shelf } from '@/lib/library/library-query';
import type { ListedPreset, PresetPage } from '@/lib/library/search';
import type { Database } from '../db/open-database';
import { listFeaturedPresets } from './list-presets';
import { searchPresets, type PresetSearch } from './search-presets';

const OWN_SHOWN = 4;

/**
 * The shelf that was asked for. Above the first page of the whole library come the viewer's own latest matches and,
 * unless it is searched, the featured presets.
 */
export async function browseLibrary(
  db: Database,
  query: LibraryQuery,
  viewerId: string | undefined,
): Promise<{ found: PresetPage; own: PresetPage | null; featured: ListedPreset[] }> {
  const { shelf, q: text, tag, kind, page } = query;
  const shelves: Record<Shelf, PresetSearch> = {
    all: {},
    starters: { starter: true },
    mine: { ownerId: viewerId },
    starred: { starred: true },
    archived: { archived: true },
  };
  const filter = { viewerId, text, tag, kind };
  const showOwn = viewerId && shelf === 'all' && page === 1;
  const isFront = shelf === 'all' && page === 1 && !text && !tag && !kind && !query.sort;
  return {
    featured: isFront ? await listFeaturedPresets(db) : [],
    found: await searchPresets(db, { ...filter, ...shelves[shelf], sort: sortOf(query), page }),
    own: showOwn ? await searchPresets(db, { ...filter, ...shelves.mine, sort: 'new', pageSize: OWN_SHOWN }) : null,
  };
}
