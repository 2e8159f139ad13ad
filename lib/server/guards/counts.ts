import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Database } from '../db/open-database';
import { queryRows, sql } from '../db/sql';

const SWEEP_EVERY_MS = 60_000;

/** Adds to a count, which starts afresh `seconds` after its first use. */
export type AddCount = (key: string, amount: number, seconds: number) => Promise<{ count: number; leftMs: number }>;

/** For SQLite, which has one process, and where a write would hold up the draft clocks. */
export function countInMemory(): AddCount {
  const counts = new RateLimiterMemory({ points: 1, duration: 1 });
  return async (key, amount, seconds) => {
    const { consumedPoints, msBeforeNext } = await counts.penalty(key, amount, { customDuration: seconds });
    return { count: consumedPoints, leftMs: msBeforeNext };
  };
}

/** One statement, so that nodes that count at once lose nothing. */
export function countInDatabase(db: Database): AddCount {
  let sweptAt = 0;
  return async (key, amount, seconds) => {
    const now = Date.now();
    if (now - sweptAt > SWEEP_EVERY_MS) {
      sweptAt = now;
      await db.rateCount.deleteMany({ where: { endsAt: { lte: now } } });
    }
    const ended = sql`"RateCount"."endsAt" <= ${now}`;
    const [row] = await queryRows<{ count: number | bigint; endsAt: number | bigint }>(
      db,
      sql`INSERT INTO "RateCount" ("key", "count", "endsAt") VALUES (${key}, ${amount}, ${now + seconds * 1000})
        ON CONFLICT ("key") DO UPDATE SET
          "count" = CASE WHEN ${ended} THEN 0 ELSE "RateCount"."count" END + excluded."count",
          "endsAt" = CASE WHEN ${ended} THEN excluded."endsAt" ELSE "RateCount"."endsAt" END
        RETURNING "count", "endsAt"`,
    );
    return { count: Number(row?.count), leftMs: Number(row?.endsAt) - now };
  };
}
