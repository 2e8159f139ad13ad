import type { Match } from '@/prisma/generated/client';
import type { Database } from '../db/open-database';

type NewMatch = Omit<Match, 'tournamentId' | 'scheduledAt'>;

/** Prisma takes several times as long to plan a `createMany` of such wide rows as the database takes to store them. */
export async function insertMatches(db: Database, matches: NewMatch[]): Promise<void> {
  const columns = Object.keys(matches[0] ?? {}) as (keyof NewMatch)[];
  if (columns.length === 0) return;
  const values = matches.flatMap((match) => columns.map((column) => match[column]));
  const strings = [
    `INSERT INTO "Match" (${columns.map((column) => `"${column}"`).join(', ')}) VALUES (`,
    ...values.slice(1).map((_, index) => ((index + 1) % columns.length === 0 ? '), (' : ', ')),
    ')',
  ];
  await db.$executeRaw(Object.assign(strings, { raw: strings }), ...values);
}
