const HOSTS = /^(?:(?:ptb|canary)\.)?discord(?:app)?\.com$/;
const PATH = /^\/api(?:\/v\d{1,2})?\/webhooks\/(\d{15,22})\/([\w-]{20,200})\/?$/;
const SNOWFLAKE = /^\d{15,22}$/;

export interface WebhookAddress {
  hookId: string;
  token: string;
  /** A thread, or a forum's post, to write in. */
  threadId: string | null;
}

/** Reads what Discord's "Copy Webhook URL" gives. Null for anything else. */
export function parseWebhookAddress(typed: string): WebhookAddress | null {
  const text = typed.trim();
  if (!URL.canParse(text)) return null;
  const { protocol, host, username, password, pathname, searchParams } = new URL(text);
  const [, hookId, token] = PATH.exec(pathname) ?? [];
  const threadId = searchParams.get('thread_id');
  if (protocol !== 'https:' || !HOSTS.test(host) || username || password || !hookId || !token) return null;
  return threadId === null || SNOWFLAKE.test(threadId) ? { hookId, token, threadId } : null;
}
