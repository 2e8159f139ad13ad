import type { Browser, BrowserContext, Page } from '@playwright/test';
import { createUser } from '@/lib/server/accounts/create-user';
import { suspendAccount } from '@/lib/server/admin/accounts';
import { hide } from '@/lib/server/admin/hiding';
import { fileReport } from '@/lib/server/admin/reports';
import { openDatabase, type Database } from '@/lib/server/db/open-database';
import { orderDraft } from '@/lib/server/drafts/order-draft';
import { DraftHub } from '@/lib/server/drafts/draft-hub';
import { createPreset } from '@/lib/server/presets/create-preset';
import { accepted } from '@/lib/server/sample/accepted';
import { addSample } from '@/lib/server/sample/add-sample';
import { samplePlots, samplePreset, TEAMS } from '@/lib/server/sample/sample-content';
import { PROJECT_ROOT, startSite } from '@/lib/server/testing/site-process';
import { createTournament } from '@/lib/server/tournaments/create-tournament';
import { runTournamentCommand } from '@/lib/server/tournaments/run-tournament-command';
import { TournamentHub } from '@/lib/server/tournaments/tournament-hub';
import { PASSWORD, signUpUnseen, submitCredentials } from './account';
import { OWNER, type Ids } from './pages';
import { expect, test as base } from './test';

const SUSPENDED = 'Sample outlaw';

/** The sample, and the states that it lacks. */
async function fill(db: Database): Promise<Ids> {
  const sample = await addSample(db, OWNER);
  const { id: userId } = await db.user.update({ where: { nameKey: OWNER.toLowerCase() }, data: { admin: true } });
  const owner = { userId, device: null };
  const { order } = samplePlots({ map: null, civ: { presetId: sample.preset, version: 1 } }).running;
  const { tournamentId } = await accepted(createTournament(db, owner, { ...order, name: 'Sample Summer Cup' }));
  const hub = new TournamentHub(db, new DraftHub(db));
  const entrants = TEAMS.map((name) => ({ name, members: [], account: '' }));
  await accepted(runTournamentCommand(hub, tournamentId, owner, { type: 'add-entrants', entrants }));
  await hub.drafts.close();
  const { draftId } = await accepted(orderDraft(db, { presetId: sample.preset }));
  await fileReport(db, { target: { kind: 'draft', id: sample.draft }, message: 'A sample report.' });
  const next = await db.match.findFirstOrThrow({ where: { status: 'pending' }, orderBy: { round: 'desc' } });
  const unwanted = samplePreset('bo3_maps', 'Sample hidden maps');
  const hiddenPreset = await createPreset(db, { ...unwanted, ownerId: userId, visibility: 'public' });
  await hide(db, 'command-line', { kind: 'preset', id: hiddenPreset }, 'A sample reason.');
  const { user } = await accepted(createUser(db, { name: SUSPENDED, password: PASSWORD }));
  await suspendAccount(db, 'command-line', user.id, 'A sample reason.');
  return { ...sample, openDraft: draftId, nextMatch: next.id, newTournament: tournamentId, hiddenPreset };
}

type Cookies = Awaited<ReturnType<BrowserContext['cookies']>>;

async function cookiesAfter(browser: Browser, baseURL: string, act: (page: Page) => Promise<unknown>) {
  const page = await browser.newPage({ baseURL });
  await act(page);
  const cookies = await page.context().cookies();
  await page.close();
  return cookies;
}

async function beTurnedAway(page: Page) {
  await page.goto('/sign-in');
  await submitCredentials(page, 'Sign in', SUSPENDED);
  await expect(page).toHaveURL('/sign-in/suspended');
}

interface SampleSite {
  url: string;
  ids: Ids;
  /** The visitor is signed out, having just been told of a suspension. */
  cookies: Record<'visitor' | 'owner', Cookies>;
}

/** These tests get a site of their own, with the sample on it. They only look. */
export const test = base.extend<object, { site: SampleSite }>({
  site: [
    async ({ browser }, use) => {
      const site = await startSite();
      try {
        const owner = await cookiesAfter(browser, site.url, (page) => signUpUnseen(page, OWNER));
        const db = await openDatabase(site, PROJECT_ROOT);
        const ids = await fill(db).finally(() => db.$disconnect());
        const visitor = await cookiesAfter(browser, site.url, beTurnedAway);
        await use({ url: site.url, ids, cookies: { visitor, owner } });
      } finally {
        await site.stop();
      }
    },
    { scope: 'worker', timeout: 240_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});
