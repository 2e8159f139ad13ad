import { expect, test } from './support/test';

test('a test cannot use a page whose scripts are still on their way', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL });
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/_next/static/**/*.js', (route) => released.then(() => route.continue()));
  const loading = page.goto('/sign-in');
  const field = page.getByRole('main').getByRole('textbox').first();
  await expect(field).toBeDisabled();
  release();
  await loading;
  expect(await field.isEnabled()).toBe(true);
  await page.close();
});
