import { createHash } from 'node:crypto';
import type { Settings } from '../settings';

const EMBEDDABLE = /^\/(overlay|draft|spectate)(?!.*\/setup$)(\/|$)/;

interface Page {
  path: string;
  nonce: string;
  dev: boolean;
}

export function pagePolicy({ publicUrl, providers }: Settings, { path, nonce, dev }: Page): string {
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${dev ? " 'unsafe-eval'" : ''}`,
    "style-src 'self' 'unsafe-inline'",
    // Presets name pictures anywhere.
    'img-src * data: blob:',
    "worker-src 'self' blob:",
    // Older Safari does not count a WebSocket as 'self'.
    `connect-src 'self' ${socketOrigin(publicUrl)}`,
    // Browsers apply this to the redirect that answers a form, too.
    ["form-action 'self'", providers.discord?.url, providers.steam?.url].filter(Boolean).join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    // Not even "*" would admit a caster's page that is a file on their disk.
    ...(EMBEDDABLE.test(path) ? [] : ["frame-ancestors 'none'"]),
  ].join('; ');
}

/** For a page of fixed text that people copy, where a nonce would be in the way. Anyone may frame it. */
export function fixedPagePolicy(html: string, publicUrl: string): string {
  const hashes = [...html.matchAll(/<script>([^]*?)<\/script>/g)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src 'self' ${publicUrl} ${hashes.join(' ')}`,
    "style-src 'unsafe-inline'",
    `connect-src 'self' ${publicUrl} ${socketOrigin(publicUrl)}`,
  ].join('; ');
}

function socketOrigin(publicUrl: string): string {
  return publicUrl.replace(/^http/, 'ws');
}
