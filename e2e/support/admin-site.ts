import type { Page } from '@playwright/test';
import { findUserByName } from '@/lib/server/accounts/find-user';
import { setAdministrator } from '@/lib/server/admin/accounts';
import { openDatabase, type Database } from '@/lib/server/db/open-database';
import { PROJECT_ROOT, startSite } from '@/lib/server/testing/site-process';
import { signUpUnseen } from './account';
import { expect, test as base } from './test';

interface Cast {
  /** An administrator's page. */
  admin: Page;
  member: { page: Page; name: string; id: string };
  /** The actions that the administrator has sent, by their ids. */
  actions: Set<string>;
}

/**
 * Each test has a site of its own, since administrators change what everybody sees. `page` is a visitor's. Every action
 * that the administrator sends from /admin is first sent by the visitor and by a bystander who is signed in, and must
 * do nothing for either.
 */
export const test = base.extend<{ site: { url: string; db: Database }; cast: Cast }>({
  async site({}, use) {
    const site = await startSite({ env: { RATE_LIMITS: 'on' } });
    const db = await openDatabase(site, PROJECT_ROOT);
    await use({ url: site.url, db });
    await db.$disconnect();
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  async cast({ browser, baseURL, site: { db }, request }, use) {
    async function enrol(name: string) {
      const page = await (await browser.newContext({ baseURL })).newPage();
      await signUpUnseen(page, name);
      return { page, name, id: (await findUserByName(db, name))!.id };
    }
    const [boss, member, bystander] = [await enrol('Boss'), await enrol('Viper'), await enrol('Bystander')];
    await setAdministrator(db, boss.id, true);

    const actions = new Set<string>();
    await boss.page.route('**/admin/**', async (route) => {
      const sent = route.request();
      const { 'next-action': action, 'content-type': type } = sent.headers();
      if (action) {
        actions.add(action);
        const headers = { 'next-action': action, 'content-type': type!, origin: baseURL! };
        const before = await db.adminAct.count();
        for (const other of [request, bystander.page.request]) {
          const reply = await other.post(sent.url(), { headers, data: sent.postDataBuffer()! });
          expect.soft([reply.status(), await db.adminAct.count()]).toEqual([404, before]);
        }
      }
      await route.continue();
    });
    await use({ admin: boss.page, member, actions });
    for (const { page } of [boss, member, bystander]) await page.context().close();
  },
});
