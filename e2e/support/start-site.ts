import { startSite } from '@/lib/server/testing/site-process';

/** One site serves the whole run. Set SITE_URL to test one that is already running, such as `npm run dev`. */
export default async function globalSetup() {
  if (process.env.SITE_URL) return;
  // No test may reach the real providers. Those that need one start a site with mocks of their own.
  Object.assign(process.env, { STEAM_SIGN_IN: 'off', DISCORD_CLIENT_ID: '', DISCORD_CLIENT_SECRET: '' });
  const site = await startSite();
  process.env.SITE_URL = site.url;
  return site.stop;
}
