interface RateLimit {
  /** What is counted, for an API's sentence. */
  what: string;
  minutes: number;
  /** For whoever is not signed in. Several hundred people at a LAN event may share it. */
  address: number;
  account?: number;
}

export const RATE_LIMITS = {
  /** By name and address together, so that a stranger cannot lock an account. */
  guesses: { what: 'failed attempts at one account', minutes: 15, address: 10 },
  'all-guesses': { what: 'failed sign-ins', minutes: 15, address: 1000 },
  'sign-ups': { what: 'sign-ups', minutes: 60, address: 1000 },
  drafts: { what: 'new drafts', minutes: 10, address: 1000, account: 300 },
  presets: { what: 'saved presets', minutes: 10, address: 300, account: 100 },
  contests: { what: 'new matches and tournaments', minutes: 10, address: 500, account: 100 },
  uploads: { what: 'uploads', minutes: 10, address: 600, account: 600 },
  downloads: { what: 'Tetris downloads', minutes: 10, address: 600, account: 60 },
  reports: { what: 'reports', minutes: 60, address: 20, account: 20 },
  pictures: { what: 'result pictures', minutes: 10, address: 3000 },
} satisfies Record<string, RateLimit>;

export type LimitName = keyof typeof RATE_LIMITS;

/** A refusal. It serves as the values of each "rate-limited" message. */
export type Limited = {
  limit: LimitName;
  max: number;
  minutes: number;
  waitSeconds: number;
  waitMinutes: number;
};

export function describeLimited({ limit, max, minutes, waitSeconds }: Limited): string {
  return `Too many ${RATE_LIMITS[limit].what}: the limit is ${max} in ${minutes} minutes. Try again in ${waitSeconds} s.`;
}
