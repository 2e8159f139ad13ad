import { randomInt } from 'node:crypto';
import { type Page } from '@playwright/test';
import { decode, encode } from 'next-auth/jwt';
import { OAuth2Server } from 'oauth2-mock-server';
import { startMockSteam } from '@/lib/server/accounts/testing/mock-steam';
import { openDatabase } from '@/lib/server/db/open-database';
import { loadSessionSecret } from '@/lib/server/session-secret';
import { PROJECT_ROOT, startSite } from '@/lib/server/testing/site-process';
import { freshName } from './account';
import { test as base } from './test';

/** Someone's account at Discord or Steam. */
export const freshPlayer = (name = freshName()) => ({ id: `7656119${randomInt(1e9, 1e10)}`, name });

async function startMockDiscord() {
  const endpoints = { authorize: '/api/oauth2/authorize', token: '/api/oauth2/token', userinfo: '/api/users/@me' };
  const server = new OAuth2Server(undefined, undefined, { endpoints });
  await server.issuer.keys.generate('ES256');
  await server.start(0, '127.0.0.1');
  const discord = {
    url: `http://127.0.0.1:${server.address().port}`,
    player: freshPlayer(),
    /** What happens to a reply on its way back through the browser. */
    tamper: (reply: URL) => reply,
    stop: () => server.stop(),
  };
  server.service.on('beforeAuthorizeRedirect', ({ url }) => (url.href = discord.tamper(new URL(url)).href));
  // Discord speaks plain OAuth 2, not OpenID Connect.
  server.service.on('beforeResponse', ({ body }) => delete (body as { id_token?: string }).id_token);
  server.service.on('beforeUserinfo', (response) => {
    response.body = { id: discord.player.id, username: 'handle', global_name: discord.player.name, avatar: null };
  });
  return discord;
}

async function startAccountSite() {
  const [Discord, Steam] = [await startMockDiscord(), await startMockSteam()];
  const outer = process.env;
  process.env = {
    ...outer,
    DISCORD_URL: Discord.url,
    DISCORD_CLIENT_ID: 'client',
    DISCORD_CLIENT_SECRET: 'secret',
    STEAM_URL: Steam.url,
    STEAM_SIGN_IN: 'on',
  };
  const site = await startSite().finally(() => (process.env = outer));
  return {
    url: site.url,
    providers: { Discord, Steam },
    /** Makes the page's sign-in eleven minutes older. */
    async ageSession(page: Page) {
      const db = await openDatabase(site, PROJECT_ROOT);
      const secret = await loadSessionSecret(db, site.dataDir).finally(() => db.$disconnect());
      const cookie = (await page.context().cookies()).find(({ name }) => name === 'next-auth.session-token')!;
      const token = (await decode({ token: cookie.value, secret }))!;
      token.signedInAt! -= 11 * 60_000;
      await page.context().addCookies([{ ...cookie, value: await encode({ token, secret }) }]);
    },
    async stop() {
      await site.stop();
      Steam.stop();
      await Discord.stop();
    },
  };
}

type AccountSite = Awaited<ReturnType<typeof startAccountSite>>;

/** These tests get a site of their own, whatever SITE_URL says, so that its providers are certainly the mocks. */
export const test = base.extend<
  { providers: AccountSite['providers']; newPage: () => Promise<Page> },
  { site: AccountSite }
>({
  site: [
    async ({}, use) => {
      const site = await startAccountSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
  providers: [
    async ({ site }, use) => {
      for (const mock of Object.values(site.providers))
        Object.assign(mock, { player: freshPlayer(), tamper: (reply: URL) => reply });
      await use(site.providers);
    },
    { auto: true },
  ],
  /** A page in a browser of its own. */
  newPage: async ({ browser, baseURL }, use) => {
    const pages: Page[] = [];
    await use(async () => {
      pages.push(await browser.newPage({ baseURL }));
      return pages.at(-1)!;
    });
    for (const page of pages) await page.close();
  },
});
