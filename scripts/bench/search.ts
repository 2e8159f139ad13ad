import { PRESET_SORTS } from '@/lib/library/search';
import type { Database } from '@/lib/server/db/open-database';
import { searchPresets, type PresetSearch } from '@/lib/server/presets/search-presets';
import { cpuTime } from './cpu-time';
import { fillLibrary, PROLIFIC_OWNER } from './made-up-library';
import { withScratchDatabase } from './scratch-database';
import { median, type Figure } from './figure';

const PRESETS = 100_000;
const WARM_UPS = 30;
const RUNS = 7;
const LIMIT_MS = 50;

/** `made-up-library.ts` says how many presets have each word. */
const SEARCHES: Record<string, PresetSearch> = {
  'no words': {},
  'no words, last page': { page: 50 },
  'common word': { text: 'cup' },
  'common word, page 10': { text: 'cup', page: 10 },
  'one letter': { text: 'c' },
  'three common words': { text: 'cup best of 5 league' },
  'word in 2 of 100': { text: 'showmatch' },
  'rare word': { text: 'trebuchet' },
  'rare and common word': { text: 'cup trebuchet' },
  'absent word': { text: 'cup absent' },
  'word of the oldest only': { text: 'legacy' },
  'that and a common word': { text: 'legacy cup' },
  'words that never meet': { text: 'spring autumn' },
  Chinese: { text: '帝国时代' },
  'kind and tag': { kind: 'maps', tag: 'bo7' },
  'own 1,000 by word': { viewerId: PROLIFIC_OWNER, ownerId: PROLIFIC_OWNER, text: 'cup' },
};

/** Each figure is a whole page of results, in the slowest of the three orders. */
export function measureSearch(): Promise<Figure[]> {
  return withScratchDatabase(async (db) => {
    await fillLibrary(db, PRESETS);
    for (let run = 0; run < WARM_UPS; run++) await searchPresets(db, { text: 'league' });
    const figures: Figure[] = [];
    for (const [name, search] of Object.entries(SEARCHES)) {
      const medians: number[] = [];
      for (const sort of PRESET_SORTS) medians.push(await medianCpu(db, { ...search, sort }));
      figures.push({ name: `Search, ${name}, CPU ms`, value: Math.max(...medians), limit: LIMIT_MS });
    }
    return figures;
  });
}

/** SQLite runs in this process, so its work is counted. */
async function medianCpu(db: Database, search: PresetSearch): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = cpuTime();
    await searchPresets(db, search);
    times.push(cpuTime() - start);
  }
  return median(times);
}
