import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { oldPreset } from '@/lib/captains-mode/testing/old-presets';
import {
  accountMenu,
  expectSignedOut,
  freshName,
  PASSWORD,
  press,
  refusal,
  saveRecoveryCode,
  signIn,
  signUp,
  submitCredentials,
} from './support/account';
import { test } from './support/account-site';
import { createDraft, takeSeat } from './support/draft';
import { importPreset } from './support/presets';

const NEW_PASSWORD = 'sheep boar deer berries';

async function recover(page: Page, name: string, code: string) {
  await page.goto('/sign-in');
  await page.getByRole('link', { name: 'Use your recovery code' }).click();
  await page.getByLabel('Recovery code').fill(code);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await press(page, 'Recover account');
}

test('the code from sign-up recovers the account once, and can be made anew', async ({ page, newPage }) => {
  const name = freshName();
  await page.goto('/sign-up');
  const first = (await submitCredentials(page, 'Sign up', name))!;
  await page.goto('/account/recovery-code');
  await expect(page).toHaveURL('/presets');

  const elsewhere = await newPage();
  await recover(elsewhere, name, ` ${first.toLowerCase().replaceAll('-', ' ')} `);
  const second = await saveRecoveryCode(elsewhere);
  await expectSignedOut(page);
  await press(elsewhere, 'Make a new code');
  const third = await saveRecoveryCode(elsewhere);

  for (const dead of [first, second]) {
    await recover(page, name, dead);
    await expect(refusal(page)).toContainText('do not match an account');
  }
  await recover(page, name, third);
  await saveRecoveryCode(page);
  await signIn(elsewhere, name, NEW_PASSWORD);
});

test('a new password ends the other sessions, and signing out everywhere ends them all', async ({ page, newPage }) => {
  const name = await signUp(page);
  const phone = await newPage();
  await signIn(phone, name);
  await accountMenu(page).click();
  await page.getByRole('link', { name: 'Account settings' }).click();
  await expect(page.getByRole('link', { name: 'Account settings' })).toBeHidden();
  await page.getByLabel('New password').fill('short');
  await press(page, 'Change password');
  await expect(refusal(page)).toContainText('at least 8 characters');
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await press(page, 'Change password');
  await expect(page.getByText('Your password is saved')).toBeVisible();

  await expectSignedOut(phone);
  await submitCredentials(phone, 'Sign in', name);
  await expect(refusal(phone)).toContainText('do not match');
  await signIn(phone, name, NEW_PASSWORD);

  const copied = await page.context().cookies();
  await press(page, 'Sign out everywhere');
  await expect(page.getByText('You are signed out on every device.')).toBeVisible();
  await expectSignedOut(phone);
  await page.context().addCookies(copied);
  await expectSignedOut(page);
});

test('an old sign-in must be confirmed, and a token is shown once', async ({ page, site }) => {
  await signUp(page);
  await site.ageSession(page);
  await page.goto('/account');
  await expect(page.getByLabel('Token name')).toBeDisabled();
  await page.getByLabel('Current password').fill('not the password');
  await press(page, 'Confirm');
  await expect(refusal(page)).toContainText('not your password');
  await page.getByLabel('Current password').fill(PASSWORD);
  await press(page, 'Confirm');

  await page.getByLabel('Token name').fill('<b>League bot</b>');
  await press(page, 'Create token');
  const token = await page.getByRole('textbox', { name: 'Your new token' }).inputValue();
  expect(token).toMatch(/^tc_.{32}$/);
  await page.goto('/account');
  await expect(page.getByRole('listitem').filter({ hasText: '<b>League bot</b>' })).toContainText('Never used');
  expect(await page.content()).not.toContain(token);
  await press(page, 'Revoke');
  await expect(page.getByText('No tokens yet')).toBeVisible();
});

test('a user exports and deletes their account, and another’s draft of their preset goes on', async ({
  page,
  newPage,
}) => {
  const name = await signUp(page);
  const buffer = Buffer.from(JSON.stringify(oldPreset({ name: 'Left behind' })));
  const presetId = await importPreset(page, { name: 'preset.json', buffer });
  const other = await newPage();
  await signUp(other);
  await other.goto(`/preset/${presetId}`);
  const links = await createDraft(other);

  // Only once it is public is it on the profile.
  await other.goto(`/user/${name}`);
  await expect(other.getByText('No public presets yet')).toBeVisible();
  await page.getByRole('link', { name: 'Details', exact: true }).click();
  await page.getByRole('radio', { name: 'Public' }).check();
  await press(page, 'Save details');
  await expect(page).toHaveURL(`/preset/${presetId}`);
  await other.reload();
  await expect(other.getByRole('link', { name: 'Left behind' })).toBeVisible();

  await page.goto('/account');
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export my data')]);
  const exported = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(exported).toMatchObject({ account: { name }, presets: [{ id: presetId }], draftsMade: [] });

  await page.getByLabel('Type your name').fill('someone else');
  await press(page, 'Delete my account');
  await expect(refusal(page)).toContainText('nothing was deleted');
  await page.getByLabel('Type your name').fill(name);
  await press(page, 'Delete my account');
  await expect(page.getByText('Your account has been deleted.')).toBeVisible();
  await submitCredentials(page, 'Sign in', name);
  await expect(refusal(page)).toContainText('do not match');
  expect((await page.goto(`/user/${name}`))!.status()).toBe(404);

  await other.goto(links.host);
  await expect(other.getByRole('main')).toContainText('Left behind');
  await takeSeat(other, 'Lions');
});

test('a profile follows any name, and the account’s pages are accessible and fit a phone', async ({
  page,
  newPage,
}) => {
  async function expectSound(shown: Page) {
    await expect(shown).toHaveTitle(/Town Center/);
    expect((await new AxeBuilder({ page: shown }).analyze()).violations).toEqual([]);
    expect(await shown.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  }
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/sign-in');
  await expectSound(page);
  await signUp(page);
  await page.goto('/account');
  const name = `<i>100%25 a/b?#é${freshName()}`.padEnd(100, 'W');
  await page.getByLabel('Your name', { exact: true }).fill(name);
  await press(page, 'Change name');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  await accountMenu(page).click();
  await expectSound(page);
  await page.getByRole('link', { name: 'Public profile', exact: true }).click();
  await expect(page.getByText('Make a preset public')).toBeVisible();
  await expectSound(page);

  const stranger = await newPage();
  await stranger.goto(page.url());
  await expect(stranger.getByRole('heading', { level: 1 })).toHaveText(name);
  await expect(stranger).toHaveTitle(`${name} · Town Center`);
  await expect(stranger.getByRole('link', { name: 'Account settings' })).toHaveCount(0);
});
