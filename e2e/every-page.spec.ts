import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { LANGUAGE_COOKIE } from '@/lib/i18n/languages';
import { routeNamer } from '@/lib/server/operations/route-patterns';
import { PROJECT_ROOT } from '@/lib/server/testing/machine';
import {
  axeFaults,
  consoleFaults,
  earlyFieldFaults,
  messageFaults,
  overflowFaults,
  show,
  THEMES,
  VIEWPORTS,
} from './support/page-faults';
import { OWNERS_PAGES, PAGES, type Ids } from './support/pages';
import { test } from './support/sample-site';
import { expect } from './support/test';

const { SCREENSHOT_DIR } = process.env;

/** German has the longest words, and Chinese breaks its lines elsewhere. */
const LOCALES = ['de', 'zh-CN', ...(SCREENSHOT_DIR ? ['en'] : [])];

/** axe is the costly part, and a translation changes none of the markup. */
const AXE_LOCALE = 'de';

async function faultsOf(page: Page, withAxe: boolean) {
  await show(page, 'phone', 'dark');
  const faults = [...(await overflowFaults(page)), ...(await messageFaults(page))];
  if (!withAxe) return faults;
  faults.push(...(await axeFaults(page)).map((fault) => `dark, ${fault}`));
  await show(page, 'desktop', 'light');
  return [...faults, ...(await axeFaults(page)).map((fault) => `light, ${fault}`)];
}

async function saveScreenshots(page: Page, folder: string, name: string, locale: string) {
  for (const device of locale === 'en' ? (['phone', 'desktop'] as const) : (['phone'] as const)) {
    for (const theme of locale === 'en' ? THEMES : THEMES.slice(1)) {
      await show(page, device, theme);
      const file = `${name.replace(/\W+/g, '-')}.png`;
      await page.screenshot({ path: join(folder, `${locale}-${device}-${theme}`, file), fullPage: true });
    }
  }
}

async function visit(context: BrowserContext, url: string, locale: string, name: string) {
  await context.addCookies([{ name: LANGUAGE_COOKIE, value: locale, url: new URL(url).origin }]);
  const page = await context.newPage();
  const logged = consoleFaults(page);
  const earlyFields = await earlyFieldFaults(page);
  const response = await page.goto(url, { waitUntil: locale === AXE_LOCALE ? 'networkidle' : 'load' });
  expect(response!.status(), url).toBe(url.endsWith('/no-such-page') ? 404 : 200);
  // Or the page that is checked could be the one that asks for a sign-in.
  if (!url.endsWith('/sign-in')) expect(new URL(page.url()).pathname, url).not.toBe('/sign-in');
  await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${locale}`));
  const faults = [...(await faultsOf(page, locale === AXE_LOCALE)), ...(await earlyFields()), ...logged];
  if (SCREENSHOT_DIR) await saveScreenshots(page, SCREENSHOT_DIR, name, locale);
  await page.close();
  return faults;
}

test.use({ viewport: VIEWPORTS.phone, colorScheme: 'dark' });

for (const [who, groups] of [
  ['visitor', PAGES],
  ['owner', OWNERS_PAGES],
] as const) {
  for (const [group, paths] of Object.entries(groups)) {
    test(`${group}: every page is accessible, fits a phone, is translated and logs nothing`, async ({
      context,
      site,
    }) => {
      test.slow();
      await context.addCookies(site.cookies[who]);
      const faults: string[] = [];
      for (const path of paths) {
        const url = site.url + path.replace(/:(\w+)/, (_, id: keyof Ids) => site.ids[id]);
        for (const locale of LOCALES)
          faults.push(...(await visit(context, url, locale, who + path)).map((fault) => `${path} ${locale}: ${fault}`));
      }
      expect(faults).toEqual([]);
    });
  }
}

test('every page of the site is on the list', () => {
  const routeOf = routeNamer(PROJECT_ROOT);
  const visited = [PAGES, OWNERS_PAGES].flatMap((groups) => Object.values(groups).flat()).map(routeOf);
  const routes = readdirSync(join(PROJECT_ROOT, 'app'), { recursive: true, encoding: 'utf8' })
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('/page.tsx'))
    .map((file) => file.replace(/\/\(.*?\)|\/page\.tsx$/g, '') || '/');
  expect(routes).toContain('/draft/[id]');
  expect(
    routes.filter((route) => !visited.includes(route)),
    'Add these to e2e/support/pages.ts',
  ).toEqual([]);
});

test('each kind of fault is found when it is planted', async ({ page }) => {
  const logged = consoleFaults(page);
  await page.goto('/sign-in');
  await page.evaluate(() => {
    const planted = document.createElement('p');
    planted.textContent = 'draft.status.missing';
    Object.assign(planted.style, { width: '500px', color: '#222', background: 'var(--color-panel)' });
    document.querySelector('main')!.append(planted, document.createElement('button'));
    console.error('Planted');
  });
  const kinds = [...(await faultsOf(page, true)), ...logged].map((fault) => fault.split(':')[0]);
  expect(kinds).toEqual([
    'scrolls sideways',
    'raw message',
    'dark, button-name',
    'dark, color-contrast',
    'light, button-name',
    'console',
  ]);
});

test('a field that arrives enabled is found', async ({ page, site }) => {
  const earlyFields = await earlyFieldFaults(page);
  const path = `/overlay/match/${site.ids.match}/setup`;
  await page.route(path, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('<fieldset disabled=""', '<fieldset') });
  });
  await page.goto(path);
  expect(await earlyFields()).toContainEqual(expect.stringContaining('usable too early: <select'));
});
