import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { freshName, signUp } from './support/account';
import { test } from './support/test';

const DARK_PAGE = 'rgb(13, 17, 27)';
const LIGHT_PAGE = 'rgb(244, 236, 219)';

async function expectSound(page: Page) {
  await expect(page).toHaveTitle(/Town Center/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Presses again if the page's scripts had not loaded yet. */
async function switchTheme(page: Page, theme: 'light' | 'dark') {
  const button = page.getByRole('button', { name: `Switch to the ${theme} theme` });
  await expect(button).toBeVisible();
  await expect(async () => {
    if (await button.isVisible()) await button.click();
    await expect(button).toBeHidden({ timeout: 1000 });
  }).toPass();
}

test('the first screen leads to the four jobs', async ({ page }) => {
  await page.goto('/');
  for (const [name, href] of [
    ['Build a preset', '/preset/create'],
    ['Draft it live', '/drafts'],
    ['Run a tournament', '/tournaments'],
    ['Play Tetris in the game', '/mods/tetris'],
  ]) {
    await expect(page.getByRole('link', { name })).toBeInViewport();
    await expect(page.getByRole('link', { name })).toHaveAttribute('href', href!);
  }
  await expect(page.getByRole('contentinfo')).toContainText('not endorsed by or affiliated with Microsoft');
});

test('the first key press offers a way past the header', async ({ page }) => {
  await page.goto('/');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Start a draft' })).toBeFocused();
});

test('the theme follows the system until it is switched, and then arrives with the page', async ({ page }) => {
  const body = page.locator('body');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await expect(body).toHaveCSS('background-color', DARK_PAGE);

  await switchTheme(page, 'light');
  await expect(body).toHaveCSS('background-color', LIGHT_PAGE);
  const response = await page.reload();
  expect(await response!.text()).toMatch(/<html[^>]* data-theme="light"/);

  await switchTheme(page, 'dark');
  await expect(body).toHaveCSS('background-color', DARK_PAGE);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(body).toHaveCSS('background-color', LIGHT_PAGE);
});

test('an unknown address is a 404 with a way home', async ({ page }) => {
  expect((await page.goto('/no-such-page'))!.status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await expectSound(page);
  await page.getByRole('link', { name: 'Go to the home page' }).click();
  await expect(page).toHaveURL('/');
});

for (const [colorScheme, width] of [
  ['light', 390],
  ['dark', 390],
  ['light', 1440],
  ['dark', 1440],
] as const) {
  test(`${colorScheme} at ${width} px: accessible, no sideways scroll, a clean console`, async ({ page }) => {
    const complaints: string[] = [];
    page.on('pageerror', (error) => complaints.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') complaints.push(`${message.text()} ${message.location().url}`);
    });
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });

    await page.goto('/sign-in');
    await expectSound(page);
    await page.goto('/sign-up');
    await page.getByRole('button', { name: 'Sign up' }).click();
    await expect(page.getByText('Enter a name.')).toBeVisible();
    await expectSound(page);
    await signUp(page, freshName().padEnd(100, 'W'));
    await expectSound(page);
    await expect(page.getByRole('link', { name: 'Tetris', exact: true })).toBeInViewport({ ratio: 1 });
    expect(complaints).toEqual([]);
  });
}
