import { cookies } from 'next/headers';
import { cache } from 'react';
import { currentUser } from '../accounts/current-user';
import { services } from '../services';
import { hashToken, newToken } from '../tokens';
import type { Visitor } from './access';

const DEVICE_COOKIE = 'town-center.device';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export const currentVisitor = cache(async (): Promise<Visitor> => {
  const token = (await cookies()).get(DEVICE_COOKIE)?.value;
  return { userId: (await currentUser())?.id ?? null, device: token ? hashToken(token) : null };
});

/** Gives the browser a token of its own, or renews the one it has, and returns its hash. Only an action can call it. */
export async function markDevice(): Promise<string> {
  const jar = await cookies();
  const token = jar.get(DEVICE_COOKIE)?.value || newToken();
  const secure = services().settings.publicUrl.startsWith('https:');
  jar.set(DEVICE_COOKIE, token, { httpOnly: true, sameSite: 'lax', secure, maxAge: YEAR_SECONDS, path: '/' });
  return hashToken(token);
}
