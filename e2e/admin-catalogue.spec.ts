import type { Page } from '@playwright/test';
import { openDatabase } from '@/lib/server/db/open-database';
import { PROJECT_ROOT, startSite } from '@/lib/server/testing/site-process';
import { refusal, signUpUnseen } from './support/account';
import { choose, slots, test as base } from './support/draft';
import { addTurns, button, pictureFile, savePreset, stored } from './support/presets';
import { expectAccessible, start } from './support/room';
import { expect } from './support/test';

async function startOwnSite() {
  const site = await startSite();
  return { site, db: await openDatabase(site, PROJECT_ROOT) };
}

const test = base.extend<object, { own: Awaited<ReturnType<typeof startOwnSite>> }>({
  own: [
    async ({}, use) => {
      const own = await startOwnSite();
      await use(own);
      await own.db.$disconnect();
      await own.site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ own }, use) => use(own.site.url),
});

const row = (page: Page, name: string) => page.getByRole('main').getByRole('listitem').filter({ hasText: name });

async function add(page: Page, name: string, kind: string) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Kind').selectOption(kind);
  await button(page, 'Add to the catalogue').click();
}

test('what an administrator adds is offered in the editor, and a preset still drafts it once retired', async ({
  page,
  own,
  visit,
}) => {
  await own.db.user.updateMany({ where: { name: await signUpUnseen(page) }, data: { admin: true } });
  await page.goto('/admin/catalogue');
  await add(page, 'black-forest', 'Map');
  await expect(refusal(page)).toHaveText('The catalogue already has Black Forest.');
  await add(page, 'Olmecs', 'Civilisation');
  await expect(page.getByText('Olmecs is now in the catalogue.')).toBeVisible();
  await add(page, 'Salt Flats', 'Map');
  await row(page, 'Salt Flats')
    .getByLabel('Upload a picture')
    .setInputFiles(await pictureFile('flats.png'));
  await expect(row(page, 'Salt Flats').locator('img')).toHaveAttribute('src', /^\/api\/pictures\//);
  await expectAccessible(page);

  await page.goto('/preset/create');
  await page.getByLabel('Preset name').fill('New worlds');
  await page.getByRole('checkbox', { name: 'Olmecs' }).check();
  await button(page, 'Custom list').click();
  await page.getByLabel('New options').fill('saltflats');
  await expect(page.getByRole('list', { name: 'Options to add' })).toHaveText('Salt Flats');
  await button(page, 'Add options').click();
  await addTurns(page, 'host pick', 'guest pick');
  const id = await savePreset(page);
  const saved = await stored(page, id);
  expect(saved.draftOptions.slice(-2)).toMatchObject([
    { id: 'aoe2.olmecs', name: 'Olmecs' },
    { id: 'salt-flats', name: 'Salt Flats', imageUrls: { unit: expect.stringContaining('/api/pictures/') } },
  ]);

  await page.goto('/admin/catalogue');
  await row(page, 'Olmecs').getByRole('button', { name: 'Retire' }).click();
  await expect(row(page, 'Olmecs')).toContainText('Retired.');
  await page.goto('/preset/create');
  await expect(page.getByRole('checkbox', { name: 'Franks' })).toBeVisible();
  await expect(page.getByRole('checkbox', { name: 'Olmecs' })).toHaveCount(0);
  expect(await stored(page, id)).toEqual(saved);

  const { links } = await (
    await page.request.post('/api/v1/drafts', {
      data: { presetId: id, hostName: 'Lions', guestName: 'Eagles', clock: { turnSeconds: null } },
    })
  ).json();
  const { host, guest } = await start(visit, links);
  await choose(host, 'Pick', 'Olmecs');
  await expect(slots(guest, 'Host', 'Picks')).toContainText(['Olmecs']);
});

test('an ordinary user can neither open the page nor use one that is still open', async ({ page, own }) => {
  const where = { name: await signUpUnseen(page) };
  expect((await page.request.get('/admin/catalogue')).status()).toBe(404);

  await own.db.user.updateMany({ where, data: { admin: true } });
  await page.goto('/admin/catalogue');
  await own.db.user.updateMany({ where, data: { admin: false } });
  const answer = page.waitForResponse((response) => response.request().method() === 'POST');
  await add(page, 'Fens', 'Map');
  expect((await answer).status()).toBe(404);
  expect(await own.db.addedOption.count({ where: { name: 'Fens' } })).toBe(0);
});
