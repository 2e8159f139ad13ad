import type { Database } from '../../db/open-database';

/** Accounts whose ids are their names, without the cost of hashing a password. */
export async function addUsers(db: Database, ...names: string[]) {
  await db.user.createMany({ data: names.map((name) => ({ id: name, name, nameKey: name.toLowerCase() })) });
}
