import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';
import { buildDownload } from '@/lib/tetris/install/download';

async function download(page: Page) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const file = await saved;
  return { ok: true, name: file.suggestedFilename(), bytes: new Uint8Array(readFileSync(await file.path())) };
}

test.beforeEach(({ page }) => page.goto('/mods/tetris'));

test('the form downloads the zip for its settings', async ({ page }) => {
  expect(await download(page)).toEqual(buildDownload({}));
  await page.getByLabel('Start level').fill('7');
  await page.getByLabel('Seed').fill(' 1,234 ');
  await page.getByLabel('Ghost piece').uncheck();
  expect(await download(page)).toEqual(buildDownload({ startLevel: 7, seed: 1234, ghost: false }));
  await expect(page.getByRole('main').getByRole('status')).toContainText('town-center-tetris.zip is ready');
});

test('bad settings are named at their fields, and what was typed stays', async ({ page }) => {
  await page.getByLabel('Start level').fill('16');
  await page.getByLabel('Seed').fill('castle');
  await page.getByRole('button', { name: 'Download' }).click();
  await expect(page.getByLabel('Start level')).toHaveAccessibleDescription(/must be a whole number from 1 to 15/);
  await expect(page.getByLabel('Start level')).toBeFocused();
  await expect(page.getByLabel('Seed')).toHaveAccessibleDescription(/Seed must be a whole number/);
  await expect(page.getByLabel('Seed')).toHaveValue('castle');
});

test('a lost connection is reported, and the next try works', async ({ page, context }) => {
  const button = page.getByRole('button', { name: 'Download' });
  await expect(button).toBeEnabled();
  await context.setOffline(true);
  await button.click();
  await expect(page.getByText('The download could not be made')).toBeVisible();
  await context.setOffline(false);
  expect(await download(page)).toEqual(buildDownload({}));
});

test('the install steps are readable on a phone and by a screen reader', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.getByRole('row', { name: /Hard drop/ })).toContainText('Select all Castles');
  await expect(page.getByText('DEBUGSPEEDS', { exact: true })).toBeVisible();
  await expect(page.getByText('has not been run in the real game')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
