import type { ApiTokenSummary } from './api-token';
import type { Provider } from './provider';
import type { User } from './user';

/** How long after signing in, or confirming, sensitive acts are allowed. */
export const FRESH_MINUTES = 10;

/** What an account's owner sees of it. It holds no secret and no hash. */
export interface AccountOverview extends User {
  createdAt: Date;
  hasPassword: boolean;
  hasRecoveryCode: boolean;
  identities: { provider: Provider; subject: string; label: string; createdAt: Date }[];
  apiTokens: ApiTokenSummary[];
}
