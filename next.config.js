import createNextIntlPlugin from 'next-intl/plugin';
import { PHASE_PRODUCTION_BUILD } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  agentRules: false,
  // An installed package's folder may be read-only, and these two would keep caches in it.
  images: { unoptimized: true },
  experimental: { isrFlushToDisk: false },
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` checks the types; doing it here too would only slow down the first start.
  typescript: { ignoreBuildErrors: true },
};

const withIntl = createNextIntlPlugin('./lib/server/i18n/request.ts');

/** @param {string} phase */
export default async function configure(phase) {
  // Only a build has the sources to read. In development, every page is sent every message, uncompiled.
  if (phase !== PHASE_PRODUCTION_BUILD) return withIntl(config);
  const { clientMessages } = await import('./scripts/setup/client-messages.js');
  const formatter = { browser: './lib/i18n/format-message.ts', default: './lib/i18n/compile-messages.ts' };
  return withIntl({
    ...config,
    env: { CLIENT_MESSAGES: JSON.stringify(clientMessages(import.meta.dirname)) },
    turbopack: { ...config.turbopack, resolveAlias: { 'use-intl/format-message': formatter } },
  });
}
