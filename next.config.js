import createNextIntlPlugin from 'next-intl/plugin';

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  agentRules: false,
  turbopack: { root: import.meta.dirname },
  // `npm run typecheck` checks the types; doing it here too would only slow down the first start.
  typescript: { ignoreBuildErrors: true },
};

export default createNextIntlPlugin('./lib/server/i18n/request.ts')(config);
