import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { buildDownload } from '@/lib/tetris/install/download';
import { STARTING_POINTS } from '@/lib/tetris/starting-points';
import { freshName, signUp, submitCredentials } from './support/account';
import { expectPhase, saveWith, unfold } from './support/tetris';
import { test } from './support/test';

async function expectDownloadOf(page: Page, settings: object) {
  const { name, bytes } = await saveWith(page, 'Download');
  const built = buildDownload(settings) as { name: string; bytes: Uint8Array };
  expect(name).toBe(built.name);
  expect(Buffer.from(bytes).equals(built.bytes)).toBe(true);
}

test('the form downloads the zip for its settings', async ({ page }) => {
  await page.goto('/mods/tetris');
  await expectDownloadOf(page, {});
  await page.getByRole('button', { name: /^Original/ }).click();
  await page.getByLabel('Start level').fill('7');
  await page.getByLabel('Seed').fill(' 1,234 ');
  await unfold(page, 'Armies and look');
  await page.getByLabel('Colour of the I piece').selectOption('Red');
  await page.getByLabel('Soldier for the T piece').selectOption('Champion');
  const pieces = { I: { colour: 'red' }, Z: { colour: 'cyan' }, T: { soldier: 'champion' } };
  await expectDownloadOf(page, { ...STARTING_POINTS.original, startLevel: 7, seed: 1234, pieces });
  await expect(page.getByText('.zip is ready')).toBeVisible();
});

test('bad settings are named at their fields, even folded away, and what was typed stays', async ({ page }) => {
  await page.goto('/mods/tetris');
  await unfold(page, 'Rules and board');
  await page.getByLabel('Board width').fill('40');
  await unfold(page, 'Rules and board');
  await page.getByLabel('Seed').fill('castle');
  await page.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByLabel('Seed')).toBeFocused();
  await expect(page.getByLabel('Seed')).toHaveAccessibleDescription(/Seed must be a whole number/);
  await expect(page.getByLabel('Seed')).toHaveValue('castle');

  await page.getByLabel('Seed').clear();
  await page.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByLabel('Board width')).toBeFocused();
  await expect(page.getByLabel('Board width')).toHaveAccessibleDescription(/must be a whole number from 4 to 16/);
});

test('a lost connection is reported, and the next try works', async ({ page, context }) => {
  await page.goto('/mods/tetris');
  await expectPhase(page, 'ready');
  await context.setOffline(true);
  await page.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByText('The download could not be made')).toBeVisible();
  await context.setOffline(false);
  await expectDownloadOf(page, {});
});

test('the share link, the address and the stable URL all carry the settings', async ({ page, request }) => {
  const title = `"$(x)" 5% ../Тетрис`;
  await page.goto('/mods/tetris');
  await page.getByLabel('Mode', { exact: true }).selectOption('Sprint');
  await page.getByLabel('Lines to clear').fill('20');
  await unfold(page, 'Armies and look');
  await page.getByLabel('Title').fill(title);
  await expect(page.getByLabel('Link to these settings')).toHaveValue(/\?mode=sprint&sprintLines=20&title=[^&]+$/);
  const link = await page.getByLabel('Link to these settings').inputValue();
  await expect(page).toHaveURL(link);

  await page.goto(link);
  await expect(page.getByLabel('Title')).toHaveValue(title);
  const { bytes } = await saveWith(page, 'Download');
  const zip = await request.get((await page.getByRole('link', { name: 'straight to the zip' }).getAttribute('href'))!);
  expect(zip.headers()['content-disposition']).toBe('attachment; filename="town-center-tetris-x-5.zip"');
  expect((await zip.body()).equals(bytes)).toBe(true);
  await expectDownloadOf(page, { mode: 'sprint', sprintLines: 20, title });
});

test('a bad link names its fault: the page keeps the rest, and the stable URL answers 400', async ({
  page,
  request,
}) => {
  await page.goto('/mods/tetris?startLevel=99&seed=7');
  await expect(page.getByText('startLevel must be a whole number from 1 to 15.')).toBeVisible();
  await expect(page.getByLabel('Seed')).toHaveValue('7');
  await expect(page.getByLabel('Start level')).toHaveValue('1');

  const zip = await request.get('/mods/tetris/download?startLevel=99&seed=7');
  expect(zip.status()).toBe(400);
  expect(await zip.json()).toMatchObject({ problems: [{ field: 'startLevel' }] });
});

test('settings survive signing up, and are saved, loaded and deleted by their owner alone', async ({
  page,
  browser,
}) => {
  await page.goto('/mods/tetris');
  await page.getByLabel('Seed').fill('1453');
  await page.getByRole('main').getByRole('link', { name: 'Sign in' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Create an account' }).click();
  await submitCredentials(page, 'Sign up', freshName());
  await expect(page.getByLabel('Seed')).toHaveValue('1453');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(page.getByLabel('Save as')).toHaveAccessibleDescription(/Give a name/);
  await page.getByLabel('Save as').fill('Friday <cup>');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Saved “Friday <cup>”.')).toBeVisible();

  const stranger = await browser.newPage();
  await signUp(stranger);
  await stranger.goto('/mods/tetris');
  await expect(stranger.getByLabel('Save as')).toBeVisible();
  await expect(stranger.getByText('Friday')).toHaveCount(0);
  await stranger.close();

  await page.goto('/mods/tetris');
  await page.getByRole('button', { name: 'Delete Friday <cup>' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Load Friday <cup>' }).click();
  await expect(page.getByLabel('Seed')).toHaveValue('1453');
  await page.getByRole('button', { name: 'Delete Friday <cup>' }).click();
  await expect(page.getByText('Deleted “Friday <cup>”.')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Save as')).toBeVisible();
  await expect(page.getByText('Friday')).toHaveCount(0);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the mods pages suit a phone and a screen reader in the ${colorScheme} theme`, async ({ page }) => {
    async function expectAccessible() {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    }
    await page.setViewportSize({ width: 390, height: 844 });
    await page.emulateMedia({ colorScheme });
    await page.goto('/mods');
    await expect(page.getByRole('img', { name: /A Tetris board/ })).toBeVisible();
    await expect(page.getByRole('link', { name: 'T-West’s original' })).toBeVisible();
    await expectAccessible();

    await page.getByRole('link', { name: 'Play Tetris' }).click();
    await expectPhase(page, 'ready');
    await page.locator('details').evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
    await expect(page.getByText('DEBUGSPEEDS').first()).toBeVisible();
    await expect(page.getByText('has not been run in the real game').first()).toBeVisible();
    await expectAccessible();
  });
}
