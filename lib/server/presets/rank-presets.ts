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

/** The column `hidden` is in no index, so asking it would read every candidate's row. */
const SHOWN = sql`p."id" NOT IN (SELECT "targetId" FROM "Hiding" WHERE "kind" = 'preset')`;

/** Each is the order of an index. */
const ORDERS: Record<PresetSort, Sql> = {
  used: sql`p."draftCount" DESC, p."updatedAt" DESC, p."id" DESC`,
  stars: sql`p."starCount" DESC, p."updatedAt" DESC, p."id" DESC`,
  new: sql`p."updatedAt" DESC, p."id" DESC`,
};

/** How many of the first presets in the order are tried, for each common word. */
const TRIED = 400;

/** A word that fewer presets have is rare. */
export const FEW = 1500;

/** Counting a word's presets stops here. */
const MANY = 50_000;

/** Looking a word up for one preset costs about as much as reading this many of the word's presets in a row. */
const LOOKUP_COST = 3;

/**
 * Ranks the public library without reading all of it. Common words nearly always fill the page from the first presets
 * in the order, so those are tried first. Otherwise the presets of the rarest word are sorted, which are usually few.
 */
export async function rankPublic(db: Database, ranking: Ranking): Promise<string[]> {
  const { terms, sort, skip, take } = ranking;
  const first = (count: number): Sql =>
    sql`SELECT p."id" FROM "Preset" p WHERE ${PUBLIC} AND ${SHOWN} ORDER BY ${ORDERS[sort]} LIMIT ${count}`;
  if (terms.length === 0) return rankAmong(db, first(skip + take), PUBLIC, ranking);

  const counted = await byRarity(db, terms, FEW);
  if (counted.some(({ count }) => count < FEW)) return rankFromRarest(db, counted, ranking);
  const ids = await rankAmong(db, first(Math.min(FEW, terms.length * TRIED) + skip * 5), PUBLIC, ranking);
  return ids.length === take ? ids : rankFromRarest(db, await byRarity(db, terms, MANY), ranking);
}

async function rankFromRarest(db: Database, [rarest, ...others]: Counted[], ranking: Ranking): Promise<string[]> {
  if (!rarest) return [];
  const merged = others.filter(({ count }) => count < rarest.count * LOOKUP_COST);
  const having = merged.reduce(
    (before, { term }) => sql`${before} INTERSECT SELECT w."presetId" FROM "PresetWord" w WHERE ${matches(term)}`,
    sql`SELECT DISTINCT w."presetId" AS "id" FROM "PresetWord" w WHERE ${matches(rarest.term)}`,
  );
  const rest = { ...ranking, terms: others.slice(merged.length).map(({ term }) => term) };
  // The words left over are far more common, so here too the first presets are likely to do.
  if (rest.terms.length > 0 && rarest.count >= FEW) {
    const first = ranked(having, PUBLIC, { ...ranking, terms: [], skip: 0, take: TRIED + ranking.skip * 5 });
    const ids = await rankAmong(db, first, PUBLIC, rest);
    if (ids.length === ranking.take) return ids;
  }
  return rankAmong(db, having, PUBLIC, rest);
}

/** The ids of the candidates that have every term and meet the condition, in order. */
export async function rankAmong(db: Database, candidates: Sql, condition: Sql, ranking: Ranking): Promise<string[]> {
  return (await queryRows<{ id: string }>(db, ranked(candidates, condition, ranking))).map(({ id }) => id);
}

function ranked(candidates: Sql, condition: Sql, { terms, sort, skip, take }: Ranking): Sql {
  const where = terms.reduce(
    (before, term) =>
      sql`${before} AND EXISTS (SELECT 1 FROM "PresetWord" w WHERE w."presetId" = c."id" AND ${matches(term)})`,
    sql`p."id" = c."id" AND ${condition} AND ${SHOWN}`,
  );
  // A cross join makes SQLite begin with the candidates. Left to choose, it walks the whole of the order's index.
  return sql`SELECT p."id" FROM (${candidates}) c CROSS JOIN "Preset" p WHERE ${where}
             ORDER BY ${ORDERS[sort]} LIMIT ${take} OFFSET ${skip}`;
}

interface Counted {
  term: SearchTerm;
  /** Infinite if counting was cut short. */
  count: number;
}

async function byRarity(db: Database, terms: SearchTerm[], most: number): Promise<Counted[]> {
  const counted = [];
  for (const term of terms) {
    const [row] = await queryRows<{ count: bigint | number }>(
      db,
      sql`SELECT COUNT(*) AS "count" FROM (SELECT 1 FROM "PresetWord" w WHERE ${matches(term)} LIMIT ${most}) AS few`,
    );
    const count = Number(row?.count);
    counted.push({ term, count: count < most ? count : Infinity });
  }
  return counted.sort((a, b) => a.count - b.count || 0);
}

function matches({ word, prefix }: SearchTerm): Sql {
  const bytes = wordBytes(word);
  // No UTF-8 holds the byte 0xff.
  return prefix ? sql`w."word" >= ${bytes} AND w."word" < ${Uint8Array.of(...bytes, 0xff)}` : sql`w."word" = ${bytes}`;
}
