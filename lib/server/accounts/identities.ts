import { randomInt } from 'node:crypto';
import { nameKey, usableName } from '@/lib/account/credentials';
import type { Provider } from '@/lib/account/provider';
import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import { randomLetters } from '../ids';
import { USER_ID_LENGTH } from './create-user';
import type { Admission } from './session';

/** Someone whom a provider has vouched for. Only `provider` and `subject` say who it is. */
export interface Identity {
  provider: Provider;
  subject: string;
  /** What the provider calls them: any text at all, or none. */
  name: string;
}

export type ProviderReply = Identity | 'cancelled' | 'refused' | 'unavailable';

const FALLBACK_NAME = 'Villager';
const COUNTED_NAMES = 9;
const NAME_ATTEMPTS = 30;

function rowOf({ provider, subject, name }: Identity): { provider: Provider; subject: string; label: string } {
  return { provider, subject, label: usableName(name) ?? subject };
}

/** The account that the identity is linked to, if any. */
export async function admitIdentity(db: Database, identity: Identity): Promise<Admission | null> {
  const { provider, subject, label } = rowOf(identity);
  const linked = await db.identity.findUnique({
    where: { provider_subject: { provider, subject } },
    select: { label: true, user: { select: { id: true, sessionEpoch: true } } },
  });
  if (linked && identity.name && linked.label !== label) {
    await db.identity.updateMany({ where: { provider, subject }, data: { label } });
  }
  return linked?.user ?? null;
}

/** Opens the identity's account, or makes one under a free name. An account that has the same name is a stranger's. */
export async function admitOrEnrol(db: Database, identity: Identity): Promise<Admission & { isNew: boolean }> {
  const wanted = usableName(identity.name) ?? FALLBACK_NAME;
  for (let attempt = 1; ; attempt++) {
    // Asked each time round, as the clash may have been with the same person in another tab.
    const known = await admitIdentity(db, identity);
    if (known) return { ...known, isNew: false };

    const name = attempt === 1 ? wanted : `${wanted} ${attempt <= COUNTED_NAMES ? attempt : randomInt(10, 1e6)}`;
    const id = randomLetters(USER_ID_LENGTH);
    try {
      await db.user.create({ data: { id, name, nameKey: nameKey(name), identities: { create: rowOf(identity) } } });
      return { id, sessionEpoch: 0, isNew: true };
    } catch (error) {
      if (!isUniqueViolation(error) || attempt >= NAME_ATTEMPTS) throw error;
    }
  }
}

export async function linkIdentity(
  db: Database,
  userId: string,
  identity: Identity,
): Promise<'linked' | 'linked-elsewhere' | 'already-linked'> {
  try {
    await db.identity.create({ data: { ...rowOf(identity), userId } });
    return 'linked';
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    const owner = await admitIdentity(db, identity);
    if (!owner) return 'already-linked';
    return owner.id === userId ? 'linked' : 'linked-elsewhere';
  }
}

/** Returns false, and changes nothing, if neither a password nor another provider on offer would be left. */
export function unlinkIdentity(
  db: Database,
  { userId, provider, offered }: { userId: string; provider: Provider; offered: Provider[] },
): Promise<boolean> {
  return db.$transaction(async (tx) => {
    // This write locks the account, so that two unlinkings cannot each count on the other's provider.
    const { passwordHash } = await tx.user.update({ where: { id: userId }, data: { sessionEpoch: { increment: 0 } } });
    const others = await tx.identity.count({ where: { userId, provider: { in: offered, not: provider } } });
    if (!passwordHash && others === 0) return false;
    await tx.identity.deleteMany({ where: { userId, provider } });
    return true;
  });
}
