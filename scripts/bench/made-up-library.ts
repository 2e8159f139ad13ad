import { indexWords } from '@/lib/library/search-words';
import type { Database } from '@/lib/server/db/open-database';
import { storeContent } from '@/lib/server/presets/preset-content';
import { joinTags } from '@/lib/server/presets/preset-record';
import { seededRandom } from '@/lib/simulator/random';
import { STARTER_PRESETS } from '@/prisma/starter-presets';

/** Owns one preset in a hundred. */
export const PROLIFIC_OWNER = 'prolific';

const BATCH = 10_000;
const DESCRIPTION_WORDS = 10;
const VOCABULARY = 30_000;

/** The share of presets that have each word. "Legacy" is in the oldest fifth, "spring" and "autumn" a fifth each. */
const SHARES = { cup: 0.6, league: 0.3, showmatch: 0.02, 帝国时代杯: 0.05, trebuchet: 0.0002 };

/** Fills an empty SQLite database with presets, nine in ten of them public, indexed by the site's own words. */
export async function fillLibrary(db: Database, count: number): Promise<void> {
  await db.user.create({ data: { id: PROLIFIC_OWNER, name: 'Prolific', nameKey: 'prolific', passwordHash: '' } });
  const below = seededRandom(6);
  const random = (): number => below(2 ** 32) / 2 ** 32;
  const contents = [];
  for (const preset of Object.values(STARTER_PRESETS)) contents.push({ preset, hash: await storeContent(db, preset) });
  const words: [word: string, presetId: string][] = [];
  const rows = [];
  for (let n = 0; n < count; n++) {
    const content = contents[n % contents.length];
    if (!content) throw new Error('There are no starter presets.');
    const games = 1 + 2 * below(4);
    const marked = Object.entries(SHARES).flatMap(([word, share]) => (random() < share ? [word] : []));
    const season = ['spring', 'autumn'][below(5)] ?? '';
    const name = [...marked, season, n < count / 5 ? 'legacy' : '', `best of ${games}`].join(' ');
    // As in real text, a word is about as frequent as one over its rank.
    const word = (): string => `${Math.floor(VOCABULARY ** random()).toString(36)}o`;
    const description = Array.from({ length: DESCRIPTION_WORDS }, word).join(' ');
    const tags = [`bo${games}`, word()];
    // Like real ids, these are in no order.
    const id = (Math.imul(n + 1, 2654435761) >>> 0).toString(36);
    const popularity = (): number => Math.floor(0.3 / (random() + 1e-4));
    rows.push({
      id,
      ownerId: n % 100 === 0 ? PROLIFIC_OWNER : null,
      name,
      description,
      tags: joinTags(tags),
      visibility: random() < 0.9 ? 'public' : 'unlisted',
      version: 1,
      draftCount: popularity(),
      starCount: popularity(),
      updatedAt: new Date(1.7e12 + n * 600_000).toISOString(),
      hash: content.hash,
    });
    const preset = { ...content.preset, name };
    for (const found of indexWords({ preset, description, tags, starter: false })) words.push([found, id]);
  }

  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== 'hash');
  await insert(db, `Preset (${columns.join()})`, columns.map((column) => `value ->> '${column}'`).join(), rows);
  await insert(db, 'PresetVersion (presetId, number, contentHash)', `value ->> 'id', 1, value ->> 'hash'`, rows);
  await insert(db, 'PresetWord (word, presetId)', 'CAST(value ->> 0 AS BLOB), value ->> 1', words);
}

/** Row by row through Prisma, two million rows would take many minutes. */
async function insert(db: Database, into: string, select: string, rows: unknown[]): Promise<void> {
  await db.$transaction(
    async (tx) => {
      await tx.$executeRawUnsafe('PRAGMA cache_size = -300000');
      for (let start = 0; start < rows.length; start += BATCH) {
        const json = JSON.stringify(rows.slice(start, start + BATCH));
        await tx.$executeRawUnsafe(`INSERT INTO ${into} SELECT ${select} FROM json_each(?)`, json);
      }
      // The searches run with the default, as on the site.
      await tx.$executeRawUnsafe('PRAGMA cache_size = -2000');
    },
    { timeout: 600_000 },
  );
}
