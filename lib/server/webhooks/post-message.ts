import type { WebhookAddress } from '@/lib/webhooks/address';

export const TIMEOUT_MS = 10_000;

const SUPPRESS_EMBEDS = 4;
const UNSTATED_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 24 * 60 * 60 * 1000;

export type Delivery =
  /** `waitMs` is how long the rate limit asks for before the next message. */
  | { outcome: 'sent'; waitMs: number }
  | { outcome: 'limited'; waitMs: number; global: boolean }
  | { outcome: 'failed' | 'gone' | 'refused' };

/** One attempt. It never throws, as an error could carry the address into a log. */
export async function postMessage(origin: string, address: WebhookAddress, content: string): Promise<Delivery> {
  // Without `wait`, Discord reports success before it has stored the message. Before v8, its waits are in milliseconds.
  const url = new URL(`/api/v10/webhooks/${address.hookId}/${address.token}?wait=true`, origin);
  if (address.threadId) url.searchParams.set('thread_id', address.threadId);
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => null);
  if (!response) return { outcome: 'failed' };

  const { ok, status, headers } = response;
  const body = (await response.json().catch(() => null)) as { retry_after?: unknown; global?: unknown } | null;
  const untilReset = headers.get('x-ratelimit-remaining') === '0' ? headers.get('x-ratelimit-reset-after') : null;
  if (ok) return { outcome: 'sent', waitMs: longestOf(untilReset) };
  if (status === 429) {
    const waitMs = longestOf(body?.retry_after, headers.get('retry-after'), untilReset) || UNSTATED_WAIT_MS;
    return { outcome: 'limited', waitMs, global: body?.global === true || headers.has('x-ratelimit-global') };
  }
  if (status >= 500 || status === 408) return { outcome: 'failed' };
  return { outcome: status === 401 || status === 404 ? 'gone' : 'refused' };
}

/** In milliseconds, of waits given in seconds. */
function longestOf(...waits: unknown[]): number {
  return Math.min(LONGEST_WAIT_MS, Math.ceil(1000 * Math.max(0, ...waits.map((wait) => Number(wait) || 0))));
}
