import { resolve } from 'node:path';
import { z } from 'zod';
import { AppError } from '@/lib/app-error';
import { PROVIDER_VARIABLES, type ProviderSettings, providerSettings } from './accounts/provider-settings';

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  /** PostgreSQL, in place of SQLite in `dataDir`. It may hold a password, so never print it. */
  databaseUrl?: string;
  /** The operator's pack of pictures. */
  artDir?: string;
  /** The origin that visitors use, without a trailing slash. */
  publicUrl: string;
  providers: ProviderSettings;
  rateLimits: boolean;
  /** Where webhooks' messages go: Discord, or in tests a mock on this machine. */
  webhookOrigin: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  trustedProxies: number;
  logLevel: (typeof LOG_LEVELS)[number];
  metricsToken?: string;
}

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const PORT_RANGE = 'must be a whole number from 1 to 65535';

const environment = z.object({
  PORT: z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(1, PORT_RANGE).max(65535, PORT_RANGE).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('data'),
  ART_DIR: z.string().optional(),
  PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be an address such as https://example.org' }).optional(),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  TRUST_PROXY: z.string().regex(/^\d$/, 'must be the number of proxies in front, from 0 to 9').default('0'),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
  ...PROVIDER_VARIABLES,
  WEBHOOK_MOCK_URL: z
    .string()
    .regex(/^http:\/\/127\.0\.0\.1:\d{1,5}$/, 'must be http://127.0.0.1 with a port')
    .optional(),
});

export function readSettings(env: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const name = String(issue?.path[0]);
    throw new AppError('bad-setup', `${name} ${issue?.message}, not ${JSON.stringify(given[name])}.`);
  }
  const { PORT, HOST, DATA_DIR, PUBLIC_URL } = parsed.data;
  return {
    port: PORT,
    host: HOST,
    dataDir: resolve(DATA_DIR),
    databaseUrl: given.DATABASE_URL && checkDatabaseUrl(given.DATABASE_URL.trim()),
    artDir: parsed.data.ART_DIR && resolve(parsed.data.ART_DIR),
    publicUrl: new URL(PUBLIC_URL ?? `http://${hostInUrl(HOST)}:${PORT}`).origin,
    providers: providerSettings(parsed.data),
    rateLimits: parsed.data.RATE_LIMITS === 'on',
    webhookOrigin: parsed.data.WEBHOOK_MOCK_URL ?? 'https://discord.com',
    trustedProxies: Number(parsed.data.TRUST_PROXY),
    logLevel: parsed.data.LOG_LEVEL,
    metricsToken: given.METRICS_TOKEN?.trim(),
  };
}

/** Unlike the other refusals, this one does not repeat the value. */
function checkDatabaseUrl(url: string): string {
  if (/^postgres(ql)?:\/\/[^#]*$/.test(url) && URL.canParse(url)) return url;
  throw new AppError(
    'bad-setup',
    'DATABASE_URL must be like postgres://user:password@host/database, with any / ? # in the password percent-encoded.',
  );
}

function hostInUrl(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return host.includes(':') ? `[${host}]` : host;
}
