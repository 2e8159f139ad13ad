import { headers } from 'next/headers';
import { nameKey } from '@/lib/account/credentials';
import type { Limited, LimitName } from '@/lib/rate-limits';
import { services } from '../services';
import { ADDRESS_HEADER } from './client-address';

async function visitorAddress(): Promise<string> {
  return (await headers()).get(ADDRESS_HEADER) ?? '';
}

/** Counts the current request against a limit. Null if it may go ahead. */
export async function limitVisitor(limit: LimitName, userId?: string | null): Promise<Limited | null> {
  return services().limiter.take(limit, { address: await visitorAddress(), userId: userId ?? undefined });
}

/**
 * Tries a password or a recovery code; `guess` gives null if it is wrong. Only failures count, but each is counted
 * beforehand and given back, so that guesses sent all at once get no further than guesses sent in turn.
 */
export async function limitGuess<T>(
  secret: 'password' | 'code',
  name: string,
  guess: () => Promise<T | null>,
): Promise<{ limited?: Limited; opened?: T }> {
  const { limiter } = services();
  const address = await visitorAddress();
  const atAccount = { address, subject: `${secret} ${nameKey(name)}` };
  const limited = (await limiter.take('guesses', atAccount)) ?? (await limiter.take('all-guesses', { address }));
  if (limited) return { limited };
  const opened = await guess();
  if (!opened) return {};
  await Promise.all([limiter.giveBack('guesses', atAccount), limiter.giveBack('all-guesses', { address })]);
  return { opened };
}
