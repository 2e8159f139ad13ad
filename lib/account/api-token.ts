export const MAX_API_TOKENS = 20;

/** What its owner may see of a token after it was made. */
export interface ApiTokenSummary {
  id: string;
  name: string;
  createdAt: Date;
  lastUsedAt: Date | null;
}
