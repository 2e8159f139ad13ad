import { test as base, type BrowserContext, type Page } from '@playwright/test';

export { expect } from '@playwright/test';

/**
 * Runs in the page. Until React has taken over, input is lost, and a test is quicker than any person. So the page counts
 * as disabled, which makes clicks and entries wait, until Next adds its announcer in an effect.
 */
function holdUntilHydrated() {
  const observer = new MutationObserver(() => {
    const root = document.documentElement;
    if (document.querySelector('next-route-announcer')) {
      observer.disconnect();
      root.removeAttribute('aria-disabled');
    } else if (document.querySelector('script[src^="/_next/"]')) root.setAttribute('aria-disabled', 'true');
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** Key presses and uploads do not wait for a disabled page, so loading one does. */
function waitAfterLoading(page: Page) {
  const hydrated = async <T>(loading: Promise<T>) => {
    const response = await loading;
    await page.locator('html:not([aria-disabled])').waitFor({ state: 'attached' });
    return response;
  };
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  page.goto = (...args) => hydrated(goto(...args));
  page.reload = (...args) => hydrated(reload(...args));
}

async function prepare(context: BrowserContext) {
  await context.addInitScript(holdUntilHydrated);
  return context.on('page', waitAfterLoading);
}

/** Playwright's `test`, in which every page, however it is opened, is used only once it has hydrated. */
export const test = base.extend({
  browser: [
    async ({ browser }, use) => {
      const newContext = browser.newContext.bind(browser);
      browser.newContext = async (options) => prepare(await newContext(options));
      await use(browser);
    },
    { scope: 'worker' },
  ],
});
