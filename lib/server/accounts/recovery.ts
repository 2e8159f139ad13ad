import { randomInt } from 'node:crypto';
import { type Credentials, nameKey } from '@/lib/account/credentials';
import { bareCode, CODE_ALPHABET, CODE_LENGTH, groupCode } from '@/lib/account/recovery-code';
import type { Database } from '../db/open-database';
import { hashToken } from '../tokens';
import { hashPassword } from './password-hash';
import type { Admission } from './session';

function newCode(): { code: string; recoveryHash: string } {
  const bare = Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');
  return { code: groupCode(bare), recoveryHash: hashToken(bare) };
}

/** Returns the account's new code. Any earlier one stops working. */
export async function issueRecoveryCode(db: Database, userId: string): Promise<string> {
  const { code, recoveryHash } = newCode();
  await db.user.update({ where: { id: userId }, data: { recoveryHash } });
  return code;
}

/** Spends the code on a new password, which the caller has checked. It ends every session, and returns the next code. */
export async function recoverAccount(
  db: Database,
  { name, password, code }: Credentials & { code: string },
): Promise<(Admission & { code: string }) | null> {
  const where = { nameKey: nameKey(name), recoveryHash: hashToken(bareCode(code)) };
  const found = await db.user.findFirst({ where, select: { id: true, sessionEpoch: true, suspension: true } });
  if (!found) return null;
  // It will get no session, and so would never see its next code.
  if (found.suspension) return { id: found.id, sessionEpoch: found.sessionEpoch, code };

  const next = newCode();
  // The old hash is part of the condition, so only one of two rivals spends it.
  const [user] = await db.user.updateManyAndReturn({
    where,
    data: {
      passwordHash: await hashPassword(password),
      recoveryHash: next.recoveryHash,
      sessionEpoch: { increment: 1 },
    },
    select: { id: true, sessionEpoch: true },
  });
  return user ? { ...user, code: next.code } : null;
}
