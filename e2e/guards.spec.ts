import { expect } from '@playwright/test';
import { startSite } from '@/lib/server/testing/site-process';
import { accountMenu, PASSWORD, signUp, submitCredentials } from './support/account';
import { expectPhase } from './support/tetris';
import { test } from './support/test';

let site: Awaited<ReturnType<typeof startSite>>;
test.beforeAll(async () => {
  site = await startSite({ env: { RATE_LIMITS: 'on', TRUST_PROXY: '1' } });
});
test.afterAll(() => site.stop());

test('a guesser is told to wait, and the owner still gets in from elsewhere', async ({ browser }) => {
  const page = await browser.newPage({ baseURL: site.url });
  const name = await signUp(page);
  await page.context().clearCookies();
  await page.goto('/sign-in');
  for (let n = 0; n < 11; n++) {
    const answered = page.waitForResponse((response) => response.request().method() === 'POST');
    await submitCredentials(page, 'Sign in', name, n < 10 ? 'a wrong guess' : PASSWORD);
    await answered;
    await expect(page.getByRole('main').getByRole('alert')).toBeVisible();
  }
  await expect(page.getByRole('main').getByRole('alert')).toContainText('the limit is 10 in 15 minutes. Try again in');
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(name);
  await page.setExtraHTTPHeaders({ 'X-Forwarded-For': '10.0.0.2' });
  await submitCredentials(page, 'Sign in', name);
  await expect(accountMenu(page)).toBeVisible();
  await page.close();
});

test('the policy stops a stray script, and none of our own', async ({ page }) => {
  const blocked: string[] = [];
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && blocked.push(message.text()));
  const socket = page.waitForEvent('websocket');
  await page.goto(`${site.url}/api/overlay-example.html?draft=abcde`);
  await socket;
  await page.goto(`${site.url}/mods/tetris`);
  // The preview runs in a Web Worker.
  await expectPhase(page, 'ready');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  await download;
  expect(blocked).toEqual([]);
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<img src="data:," onerror="alert(1)">'));
  await expect.poll(() => blocked.length).toBe(1);
});
