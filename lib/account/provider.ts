export const PROVIDERS = ['discord', 'steam'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Brand names, which no language changes. */
export const PROVIDER_NAMES: Record<Provider, string> = { discord: 'Discord', steam: 'Steam' };

const TRIP_OUTCOMES = [
  'linked',
  'cancelled',
  /** This browser began no such trip, or too long ago, or under another account. */
  'expired',
  /** The reply is not one that the provider vouches for. */
  'refused',
  'unavailable',
  'linked-elsewhere',
  'already-linked',
  'not-this-account',
] as const;
export type TripOutcome = (typeof TRIP_OUTCOMES)[number];

/** How a trip ended, as the page that follows it is told in its query. */
export interface TripReport {
  provider: Provider;
  outcome: TripOutcome;
}

export function parseProvider(value: unknown): Provider | undefined {
  return PROVIDERS.find((provider) => provider === value);
}

export function parseTripReport(query: Record<string, unknown>): TripReport | null {
  const provider = parseProvider(query.provider);
  const outcome = TRIP_OUTCOMES.find((known) => known === query.outcome);
  return provider && outcome ? { provider, outcome } : null;
}
