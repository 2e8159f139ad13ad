import type { PresetSort } from '@/lib/library/search';
import type { SearchTerm } from '@/lib/library/search-words';
import type { Database } from '../db/open-database';
import { queryRows, sql, type Sql } from '../db/sql';
import { wordBytes } from './index-preset';

// Plain SQL that SQLite and PostgreSQL share. In it `p` is a preset, `c` a candidate and `w` a word.

export interface Ranking {
  terms: SearchTerm[];
  sort: PresetSort;
  skip: number;
  take: number;
}

export const PUBLIC = sql`p."visibility" = 'public' AND p."archived" = false`;

/** Each is the order of an index. */
const ORDERS: Record<PresetSort, Sql> = {
  used: sql`p."draftCount" DESC, p."updatedAt" DESC, p."id" DESC`,
  stars: sql`p."starCount" DESC, p."updatedAt" DESC, p."id" DESC`,
  new: sql`p."updatedAt" DESC, p."id" DESC`,
};

/** How many of the first presets in the order are tried for common words, and the most that make a word rare. */
export const FEW = 1500;

/** Counting a word's presets stops here. */
const MANY = 60_000;

/** Looking a word up for one preset costs about as much as reading this many of the word's presets in a row. */
const LOOKUP_COST = 3;

/**
 * Ranks the public library without reading all of it. A rare word has few presets to sort. Common words nearly always
 * fill the page from the top of the order; if they do not, the presets of the least common one are sorted after all.
 */
export async function rankPublic(db: Database, ranking: Ranking): Promise<string[]> {
  const { terms, sort, skip, take } = ranking;
  const first = (count: number): Sql =>
    sql`SELECT p."id" FROM "Preset" p WHERE ${PUBLIC} ORDER BY ${ORDERS[sort]} LIMIT ${count}`;
  if (terms.length === 0) return rankAmong(db, first(skip + take), PUBLIC, ranking);

  let most = FEW;
  let counted = await byRarity(db, terms, most);
  if (counted.every(({ count }) => count === FEW)) {
    const ids = await rankAmong(db, first(FEW + skip * 5), PUBLIC, ranking);
    if (ids.length === take) return ids;
    most = MANY;
    counted = await byRarity(db, terms, most);
  }
  const [rarest, ...others] = counted;
  if (!rarest) return [];
  // A count that was cut short may stand for any number.
  const merged = others.filter(({ count }) => count < Math.min(most, rarest.count * LOOKUP_COST));
  const having = merged.reduce(
    (before, { term }) => sql`${before} INTERSECT SELECT w."presetId" FROM "PresetWord" w WHERE ${matches(term)}`,
    sql`SELECT DISTINCT w."presetId" AS "id" FROM "PresetWord" w WHERE ${matches(rarest.term)}`,
  );
  return rankAmong(db, having, PUBLIC, { ...ranking, terms: others.slice(merged.length).map(({ term }) => term) });
}

/** The ids of the candidates that have every term and meet the condition, in order. */
export async function rankAmong(
  db: Database,
  candidates: Sql,
  condition: Sql,
  { terms, sort, skip, take }: Ranking,
): Promise<string[]> {
  const where = terms.reduce(
    (before, term) =>
      sql`${before} AND EXISTS (SELECT 1 FROM "PresetWord" w WHERE w."presetId" = c."id" AND ${matches(term)})`,
    sql`p."id" = c."id" AND ${condition}`,
  );
  // A cross join makes SQLite begin with the candidates. Left to choose, it walks the whole of the order's index.
  const rows = await queryRows<{ id: string }>(
    db,
    sql`SELECT p."id" FROM (${candidates}) c CROSS JOIN "Preset" p WHERE ${where}
        ORDER BY ${ORDERS[sort]} LIMIT ${take} OFFSET ${skip}`,
  );
  return rows.map(({ id }) => id);
}

async function byRarity(
  db: Database,
  terms: SearchTerm[],
  most: number,
): Promise<{ term: SearchTerm; count: number }[]> {
  const counted = [];
  for (const term of terms) {
    const [row] = await queryRows<{ count: bigint | number }>(
      db,
      sql`SELECT COUNT(*) AS "count" FROM (SELECT 1 FROM "PresetWord" w WHERE ${matches(term)} LIMIT ${most}) AS few`,
    );
    counted.push({ term, count: Number(row?.count) });
  }
  return counted.sort((a, b) => a.count - b.count);
}

function matches({ word, prefix }: SearchTerm): Sql {
  const bytes = wordBytes(word);
  // No UTF-8 holds the byte 0xff.
  return prefix ? sql`w."word" >= ${bytes} AND w."word" < ${Uint8Array.of(...bytes, 0xff)}` : sql`w."word" = ${bytes}`;
}
