import { expect } from '@playwright/test';
import { test } from './support/test';

const PAGES = '/ /presets /preset/bo5_civs /preset/create /drafts /spectate /help /api /mods/tetris /sign-in /sign-up';
const WITHOUT_OWN_MESSAGES = '/tournaments /tournaments/new /no-such-page';

test('every section has the messages that it uses, whether or not it brings its own', async ({ page }) => {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(`${page.url()}: ${error.message}`));
  page.on('console', (line) => /_MESSAGE|FORMATTING/.test(line.text()) && faults.push(`${page.url()}: ${line.text()}`));
  for (const path of `${PAGES} ${WITHOUT_OWN_MESSAGES}`.split(' ')) {
    await page.goto(path, { waitUntil: 'networkidle' });
    await expect(page.getByRole('main'), path).not.toContainText(/Something went wrong|, (plural|select),/);
  }
  expect(faults).toEqual([]);
});

test('a page is not sent another section’s messages', async ({ request }) => {
  const sentence = 'The draft starts when both are ready';
  expect(await (await request.get('/sign-in')).text()).not.toContain(sentence);
  expect(await (await request.get('/drafts')).text()).toContain(sentence);
});
