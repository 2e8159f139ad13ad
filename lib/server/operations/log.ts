import { unescape } from 'node:querystring';
import { destination, pino, stdTimeFunctions, type Level, type Logger } from 'pino';
import type { Settings } from '../settings';
import { describeError, redact } from './redact';

const CONSOLE_LEVELS = { debug: 'debug', log: 'info', info: 'info', warn: 'warn', error: 'error' } as const;

/** JSON lines on standard error. */
export function createLog({ logLevel }: Settings): Logger {
  const formatters = { level: (level: string): object => ({ level }) };
  return pino({ level: logLevel, formatters, timestamp: stdTimeFunctions.isoTime }, destination({ fd: 2, sync: true }));
}

/** Sends whatever our code, Next or a library prints to the log, without its secrets. */
export function captureConsole(log: Logger, settings: Settings): void {
  const secrets = secretsOf(settings);
  function write(level: Level, parts: unknown[]): void {
    // Of an object only an error inside is kept: the rest could be anything.
    const inner = parts.flatMap((part) => (part && typeof part === 'object' ? [part, ...Object.values(part)] : []));
    const error = inner.find((part) => part instanceof Error);
    const words = parts.filter((part) => typeof part !== 'object').map(String);
    log[level]({ error: error && describeError(error, secrets) }, redact(words.join(' ').trim(), secrets));
  }
  for (const [method, level] of Object.entries(CONSOLE_LEVELS)) {
    console[method as keyof typeof CONSOLE_LEVELS] = (...parts: unknown[]) => write(level, parts);
  }
}

function secretsOf({ databaseUrl, metricsToken, providers }: Settings): string[] {
  const password = databaseUrl ? new URL(databaseUrl).password : '';
  return [password, unescape(password), metricsToken ?? '', providers.discord?.clientSecret ?? ''].filter(Boolean);
}
