import { expect } from '@playwright/test';
import { preset } from '@/lib/draft/testing/table';
import deCommon from '@/messages/de/common.json' with { type: 'json' };
import deDraft from '@/messages/de/draft.json' with { type: 'json' };
import deOverlay from '@/messages/de/overlay.json' with { type: 'json' };
import { choose, test } from './support/draft';
import { button, orderDraft, PHONE, start } from './support/room';

const CIVILISATIONS = 'Aztecs Britons Ethiopians Franks Magyars';
const threePicks = () => preset(['host pick', 'guest pick', 'host pick'], CIVILISATIONS);

test('a page comes in the browser’s language, and a phone without scripts can switch it', async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ baseURL, locale: 'de-AT', viewport: PHONE, javaScriptEnabled: false });
  const response = await page.goto('/presets?sort=new');
  expect(response!.headers().vary).toContain('Accept-Language, Cookie');
  await expect(page.getByRole('link', { name: deCommon.nav.tournaments, exact: true })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');

  await page.getByRole('contentinfo').getByRole('button', { name: 'Deutsch' }).click();
  await button(page, '繁體中文').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');
  await expect(page).toHaveURL('/presets?sort=new');
  await page.goto('/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-TW');
  await page.close();
});

test('a captain switches to German in a running draft, and finds civilisations by either name', async ({
  visit,
  request,
}) => {
  const { host, guest } = await start(visit, await orderDraft(request, threePicks()));
  const reconnections: string[] = [];
  host.on('websocket', (socket) => reconnections.push(socket.url()));
  await host.getByRole('radio', { name: 'Magyars' }).check();

  await button(host, 'Language').click();
  await button(host, 'Deutsch').click();
  await expect(host.getByRole('radio', { name: 'Ungarn' })).toBeChecked();
  const names = host.getByRole('radiogroup').locator('label:visible');
  await expect(names).toHaveText([deDraft.options.random, 'Äthiopier', 'Azteken', 'Briten', 'Franken', 'Ungarn']);
  const filter = host.getByRole('searchbox', { name: deDraft.options.filter });
  await filter.fill('athi');
  await expect(names).toHaveText(['Äthiopier']);
  await filter.fill('magyars');
  await expect(names).toHaveText(['Ungarn']);
  await filter.press('Enter');

  await expect(guest.locator('#player-host')).toContainText('Magyars');
  await choose(guest, 'Pick', 'Franks');
  await expect(host.locator('#player-guest')).toContainText('Franken');
  expect(reconnections).toEqual([]);
});

test('an overlay takes its language from its address, which the builder writes', async ({ visit, request }) => {
  const links = await orderDraft(request, threePicks());
  const id = /\/(?:draft|spectate)\/(\w+)/.exec(links.audience)![1];
  const { page } = await visit(`/overlay/draft/${id}/setup?sample=true`);
  await page.getByLabel('Language of the overlay').selectOption('Deutsch');
  await expect(page.locator('.tc-stage')).toContainText(deOverlay.sample.title);
  const address = page.locator('input[readonly]').first();
  await expect(address).toHaveValue(/lang=de/);

  const { page: source } = await visit(await address.inputValue());
  await expect(source.locator('html')).toHaveAttribute('lang', 'de');
  await expect(source.locator('.tc-stage')).toContainText('Mongolen');
});
