import { expect, type Page } from '@playwright/test';
import { test as base } from './test';

/** Someone at a browser of their own, with everything that the site has sent to it. */
export interface Visitor {
  page: Page;
  /** Socket frames and the bodies of pages and data requests. */
  received: string[];
}

export const test = base.extend<{
  visit: (url: string, viewport?: { width: number; height: number }) => Promise<Visitor>;
}>({
  visit: async ({ browser, baseURL }, use) => {
    const pages: Page[] = [];
    const errors: string[] = [];
    await use(async (url, viewport = { width: 1440, height: 900 }) => {
      const page = await (await browser.newContext({ baseURL, viewport })).newPage();
      const received: string[] = [];
      pages.push(page);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => received.push(`${payload}`)));
      page.on('response', async (response) => {
        if (response.url().includes('/_next/static/') || response.request().resourceType() === 'image') return;
        received.push(await response.text().catch(() => ''));
      });
      await page.goto(url);
      return { page, received };
    });
    for (const page of pages) await page.context().close();
    expect(errors).toEqual([]);
  },
});

export const status = (page: Page) => page.getByRole('region', { name: 'Status' });

export const slots = (page: Page, side: 'Host' | 'Guest', group: 'Picks' | 'Bans' | 'Snipes') =>
  page.getByRole('region', { name: side, exact: true }).getByRole('list', { name: group }).getByRole('listitem');

/** Creates a draft from the preset whose page is open. */
export async function createDraft(page: Page) {
  await page.getByRole('button', { name: 'Create draft' }).click();
  const link = (name: string) => page.getByRole('textbox', { name }).inputValue();
  return { host: await link('Host’s link'), guest: await link('Guest’s link'), audience: await link('Audience link') };
}

export async function takeSeat(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: /^Take the/ }).click();
  await expect(page.getByRole('heading', { name: `${name} You` })).toBeVisible();
}

export async function readyUp(...pages: Page[]) {
  for (const page of pages) await page.getByRole('button', { name: 'I am ready' }).click();
}

/** Selects an option, locks it in, and waits for the acknowledgement. */
export async function choose(page: Page, action: 'Pick' | 'Ban' | 'Snipe' | 'Steal', option: string) {
  await page.getByRole('radio', { name: option, exact: true }).check();
  const lockIn = page.getByRole('button', { name: `${action} ${option}`, exact: true });
  await lockIn.click();
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
}
