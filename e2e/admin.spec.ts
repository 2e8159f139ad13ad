import { readdirSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { RATE_LIMITS } from '@/lib/rate-limits';
import { createApiToken } from '@/lib/server/accounts/api-tokens';
import { setAdministrator } from '@/lib/server/admin/accounts';
import { createPreset } from '@/lib/server/presets/create-preset';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import {
  accountMenu,
  expectSignedOut,
  press,
  refusal,
  saveRecoveryCode,
  signIn,
  submitCredentials,
} from './support/account';
import { test } from './support/admin-site';
import { pictureFile } from './support/presets';
import { expect } from './support/test';

const statusOf = async (page: Page, path: string) => (await page.request.get(path)).status();
const rows = (page: Page) => page.getByRole('main').getByRole('listitem');
const rules = (name: string) => ({ ...STARTER_PRESETS.bo3_civs!, name });

test('every page opens only for an administrator, and not once the right is revoked', async ({ page, cast, site }) => {
  const { admin, member } = cast;
  const folders = readdirSync('app/admin', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const paths = ['/admin', '/admin/hidden/preset/bo3_civs', ...folders.map(({ name }) => `/admin/${name}`)];
  for (const path of paths) {
    const statuses = [await statusOf(admin, path), await statusOf(member.page, path), await statusOf(page, path)];
    expect(statuses, path).toEqual([200, 404, 404]);
  }

  await admin.goto('/help');
  await accountMenu(admin).click();
  await admin.getByRole('link', { name: 'Administration' }).click();
  await admin.getByRole('link', { name: 'Log', exact: true }).click();
  await expect(rows(admin)).toHaveText([/Command line.*Made Boss an administrator/]);

  await setAdministrator(site.db, (await site.db.user.findFirstOrThrow({ where: { admin: true } })).id, false);
  expect(await statusOf(admin, '/admin/log')).toBe(404);
});

test('alerts, featured presets and maintenance mode reach a visitor', async ({ page, cast, site }) => {
  const { admin, actions } = cast;
  await admin.goto('/admin/alerts');
  await admin.getByLabel('Text').fill('**Finals** <b>tonight</b>');
  await expect(admin.getByRole('region', { name: 'Preview' }).locator('strong')).toHaveText('Finals');
  await press(admin, 'Publish the alert');
  await expect(rows(admin)).toContainText(['Finals <b>tonight</b>']);
  await page.goto('/');
  await expect(page.getByText('Finals <b>tonight</b>')).toBeVisible();
  await press(admin, 'Remove');
  await expect(admin.getByText('There are no alerts')).toBeVisible();

  await admin.goto('/admin/featured');
  for (const name of ['Ash', 'Birch', 'Cedar']) {
    await admin.getByLabel('Code or link').fill(await createPreset(site.db, { preset: rules(name) }));
    await press(admin, 'Add to the list');
    await expect(rows(admin).last()).toHaveText(name);
    await expect(admin.locator('form[aria-busy=true]')).toHaveCount(0);
  }
  await press(admin, 'Move Cedar up');
  await expect(rows(admin)).toHaveText(['Ash', 'Cedar', 'Birch']);
  await press(admin, 'Remove Ash');
  await expect(rows(admin)).toHaveText(['Cedar', 'Birch']);
  expect(await (await page.request.get('/api/preset/list')).json()).toMatchObject([
    { name: 'Cedar' },
    { name: 'Birch' },
  ]);
  for (const path of ['/', '/presets']) {
    await page.goto(path);
    const featured = page.getByRole('region', { name: 'Featured presets' });
    await expect(featured.getByRole('heading', { level: 3 })).toHaveText(['Cedar', 'Birch']);
  }

  await admin.goto('/admin/maintenance');
  await admin.getByLabel('Note for visitors').fill('Back at nine.');
  await press(admin, 'Turn it on');
  await expect(admin.getByText('Maintenance mode is on')).toBeVisible();
  await page.goto('/preset/bo3_civs');
  await expect(page.getByRole('complementary', { name: 'Maintenance' })).toContainText('Back at nine.');
  await press(page, 'Create draft');
  await expect(refusal(page)).toContainText('maintenance mode');
  await press(admin, 'Turn it off');
  await expect(admin.getByText('Maintenance mode is off')).toBeVisible();
  expect(actions.size).toBe(6);
});

test('a reported preset is hidden, its owner is told, and it is shown again', async ({ page, cast, site }) => {
  const { admin, member, actions } = cast;
  const id = await createPreset(site.db, { preset: rules('Rude cup'), ownerId: member.id, visibility: 'public' });
  await page.goto(`/preset/${id}`);
  await page.goto((await page.getByRole('link', { name: 'Report', exact: true }).getAttribute('href'))!);
  await page.getByLabel('What is wrong?').fill('The <name> is an insult.');
  const sending = page.waitForRequest((request) => request.method() === 'POST');
  await press(page, 'Send the report');
  await expect(page.getByText('Thank you.')).toBeVisible();

  await admin.goto('/admin/reports');
  await expect(rows(admin)).toContainText(['The <name> is an insult.']);
  await admin.getByRole('link', { name: 'Rude cup' }).click();
  await admin.getByLabel('Reason').fill('Mind your language.');
  await press(admin, 'Hide');
  await expect(admin.getByRole('button', { name: 'Show again' })).toBeVisible();
  expect(await statusOf(page, `/preset/${id}`)).toBe(404);
  await member.page.goto(`/preset/${id}`);
  await expect(rows(member.page)).toContainText([/Rude cup.*Mind your language/]);

  await admin.goto('/admin/reports');
  await press(admin, 'Resolve');
  await expect(admin.getByText('There are no reports here')).toBeVisible();
  await admin.getByRole('link', { name: 'Resolved' }).click();
  await expect(rows(admin)).toContainText(['The <name> is an insult.']);
  await admin.goto('/admin/hidden');
  await press(admin, 'Show again');
  await expect(admin.getByText('Nothing is hidden')).toBeVisible();
  expect(await statusOf(page, `/preset/${id}`)).toBe(200);
  expect(actions.size).toBe(3);

  const report = await sending;
  for (let again = 0; again < RATE_LIMITS.reports.address; again++) await page.request.fetch(report);
  expect(await site.db.report.count()).toBe(RATE_LIMITS.reports.address);
});

test('the catalogue is changed by an administrator alone', async ({ cast: { admin, actions } }) => {
  await admin.goto('/admin/catalogue');
  await admin.getByLabel('Name').fill('Salt Flats');
  await press(admin, 'Add to the catalogue');
  await rows(admin)
    .getByLabel('Upload a picture')
    .setInputFiles(await pictureFile('flats.png'));
  await expect(rows(admin).locator('img')).toHaveAttribute('src', /^\/api\/pictures\//);
  await press(admin, 'Retire');
  await expect(rows(admin)).toContainText('Retired.');
  expect(actions.size).toBe(3);
});

test('an account is suspended, let back, and given a link that works once', async ({ page, cast, site }) => {
  const { admin, member, actions } = cast;
  const { token } = (await createApiToken(site.db, { userId: member.id, name: 'bot' })) as { token: string };
  const byToken = async () =>
    (await page.request.get('/api/v1/presets', { headers: { Authorization: `Bearer ${token}` } })).status();
  expect(await byToken()).toBe(200);
  expect(await statusOf(page, `/user/${member.name}`)).toBe(200);
  await admin.goto('/admin/accounts');
  await expect(rows(admin)).toHaveCount(3);
  await admin.goto('/admin/accounts?q=vip');
  await admin.getByLabel('Reason').fill('Too much spam.');
  await press(admin, 'Suspend');
  await expect(admin.getByText('This account is suspended.')).toBeVisible();
  expect(await byToken()).toBe(401);
  expect(await statusOf(page, `/user/${member.name}`)).toBe(404);
  await expectSignedOut(member.page);
  await submitCredentials(member.page, 'Sign in', member.name);
  await expect(member.page.getByText('Too much spam.')).toBeVisible();

  await press(admin, 'Lift the suspension');
  await press(admin, 'Make a password-reset link');
  const link = await admin.getByRole('textbox', { name: 'Password-reset link' }).inputValue();
  await expectSignedOut(member.page);
  const password = 'a new secret of mine';
  for (const opener of [page, member.page]) {
    await opener.goto(link);
    await opener.getByLabel('New password').fill(password);
  }
  await press(member.page, 'Set the password');
  await saveRecoveryCode(member.page);
  await press(page, 'Set the password');
  await expect(refusal(page)).toContainText('has been used');
  await signIn(page, member.name, password);
  expect(actions.size).toBe(3);
});
