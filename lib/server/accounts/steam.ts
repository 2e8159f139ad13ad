import { isUniqueViolation } from '../db/errors';
import type { Database } from '../db/open-database';
import type { ProviderReply } from './identities';

// OpenID 2.0 in its stateless mode: Steam itself is asked whether it signed the reply.

const NAMESPACE = 'http://specs.openid.net/auth/2.0';
const MUST_BE_SIGNED = ['op_endpoint', 'claimed_id', 'identity', 'return_to', 'response_nonce', 'assoc_handle'];
/** Either way, as the two clocks may differ. */
const MAX_REPLY_AGE_MS = 10 * 60_000;
const TIMEOUT_MS = 8000;

export interface SteamTrip {
  steamUrl: string;
  publicUrl: string;
  /** Known only to the browser that set out, and signed by Steam as part of `return_to`. */
  state: string;
}

const endpoint = ({ steamUrl }: SteamTrip): string => `${steamUrl}/openid/login`;
const returnTo = ({ publicUrl, state }: SteamTrip): string => `${publicUrl}/api/auth/callback/steam?state=${state}`;

export function steamSignInUrl(trip: SteamTrip): string {
  const query = new URLSearchParams({
    'openid.ns': NAMESPACE,
    'openid.mode': 'checkid_setup',
    'openid.claimed_id': `${NAMESPACE}/identifier_select`,
    'openid.identity': `${NAMESPACE}/identifier_select`,
    'openid.realm': trip.publicUrl,
    'openid.return_to': returnTo(trip),
  });
  return `${endpoint(trip)}?${query}`;
}

/** What a reply asserts, if it has the form of Steam's answer to this very trip. Its signature is still to be checked. */
function readAssertion(
  trip: SteamTrip,
  query: URLSearchParams,
): { steamId: string; nonce: string; issuedAt: Date } | null {
  const field = (name: string): string => query.get(`openid.${name}`) ?? '';
  const signed = field('signed').split(',');
  const steamId = field('claimed_id').slice(-17);
  const nonce = field('response_nonce');
  const issuedAt = new Date(/^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ/.exec(nonce)?.[0] ?? NaN);
  const sound =
    // With a field given twice, we could believe one value while Steam checks the other.
    new Set(query.keys()).size === query.size &&
    // The signature is over lines of text, so a line break could move a value into another field.
    ![...query].flat().some((text) => /\p{Control}/u.test(text)) &&
    field('ns') === NAMESPACE &&
    field('mode') === 'id_res' &&
    field('op_endpoint') === endpoint(trip) &&
    field('return_to') === returnTo(trip) &&
    query.get('state') === trip.state &&
    /^\d{17}$/.test(steamId) &&
    field('claimed_id') === `${trip.steamUrl}/openid/id/${steamId}` &&
    field('identity') === field('claimed_id') &&
    MUST_BE_SIGNED.every((name) => signed.includes(name)) &&
    Math.abs(Date.now() - issuedAt.getTime()) <= MAX_REPLY_AGE_MS;
  return sound ? { steamId, nonce, issuedAt } : null;
}

async function askSteam(url: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, { ...init, cache: 'no-store', signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`Steam answered with status ${response.status}.`);
  return response.text();
}

async function signedBySteam(trip: SteamTrip, query: URLSearchParams): Promise<boolean> {
  const body = new URLSearchParams([...query].filter(([name]) => name.startsWith('openid.')));
  body.set('openid.mode', 'check_authentication');
  const answer = await askSteam(endpoint(trip), { method: 'POST', body, redirect: 'error' });
  return answer.split(/\r?\n/).includes('is_valid:true');
}

/** Returns false if the nonce was spent before. */
async function spendNonce(db: Database, nonce: string, issuedAt: Date): Promise<boolean> {
  await db.steamNonce.deleteMany({ where: { issuedAt: { lt: new Date(Date.now() - 2 * MAX_REPLY_AGE_MS) } } });
  try {
    await db.steamNonce.create({ data: { nonce, issuedAt } });
    return true;
  } catch (error) {
    if (isUniqueViolation(error)) return false;
    throw error;
  }
}

/** OpenID gives no name. The public profile does, without an API key; signing in does not depend on it. */
async function personaName({ steamUrl }: SteamTrip, steamId: string): Promise<string> {
  const profile = await askSteam(`${steamUrl}/profiles/${steamId}?xml=1`).catch(() => '');
  return /<steamID><!\[CDATA\[(.*?)\]\]><\/steamID>/s.exec(profile)?.[1] ?? '';
}

export async function readSteamReply(db: Database, trip: SteamTrip, query: URLSearchParams): Promise<ProviderReply> {
  if (query.get('openid.mode') === 'cancel') return 'cancelled';
  const assertion = readAssertion(trip, query);
  if (!assertion) return 'refused';
  try {
    if (!(await signedBySteam(trip, query))) return 'refused';
  } catch (error) {
    console.error('Steam could not be asked about a sign-in:', error);
    return 'unavailable';
  }
  if (!(await spendNonce(db, assertion.nonce, assertion.issuedAt))) return 'refused';
  return { provider: 'steam', subject: assertion.steamId, name: await personaName(trip, assertion.steamId) };
}
