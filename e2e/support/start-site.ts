import { startSite } from '@/lib/server/testing/site-process';

/** One site serves the whole run. Set SITE_URL to test one that is already running, such as `npm run dev`. */
export default async function globalSetup() {
  if (process.env.SITE_URL) return;
  const site = await startSite();
  process.env.SITE_URL = site.url;
  return site.stop;
}
