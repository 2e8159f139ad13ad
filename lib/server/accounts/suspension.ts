import type { Database } from '../db/open-database';
import { sealedCookie } from './sealed-cookie';

/** Lets whoever has just proved that a suspended account is theirs read the reason. It opens nothing. */
export const suspensionNotice = sealedCookie<{ userId: string }>({
  name: 'town-center.suspended',
  seconds: 15 * 60,
  salt: 'suspended',
});

/** The reason, while the account is suspended. */
export async function suspensionOf(db: Database, id: string): Promise<string | null> {
  return (await db.user.findUnique({ where: { id }, select: { suspension: true } }))?.suspension ?? null;
}
