import type { AccountOverview } from '@/lib/account/account-overview';
import type { Provider } from '@/lib/account/provider';
import type { Database } from '../db/open-database';
import { listApiTokens } from './api-tokens';

export async function getAccount(db: Database, userId: string): Promise<AccountOverview> {
  const user = await db.user.findUniqueOrThrow({ where: { id: userId }, include: { identities: true } });
  return {
    id: user.id,
    name: user.name,
    createdAt: user.createdAt,
    hasPassword: Boolean(user.passwordHash),
    hasRecoveryCode: Boolean(user.recoveryHash),
    identities: user.identities.map(({ provider, subject, label, createdAt }) => ({
      provider: provider as Provider,
      subject,
      label,
      createdAt,
    })),
    apiTokens: await listApiTokens(db, userId),
  };
}
