import { expect, type Page } from '@playwright/test';
import {
  accountMenu,
  freshName,
  PASSWORD,
  press,
  refusal,
  scriptsLoaded,
  signOut,
  signUp,
  submitCredentials,
} from './support/account';
import { test } from './support/test';

const header = (page: Page) => page.getByRole('banner');

for (const hostname of ['127.0.0.1', 'localhost']) {
  test(`a visitor to ${hostname} signs up, out and in, and stays on that origin`, async ({ page, baseURL }) => {
    const origin = `http://${hostname}:${new URL(baseURL!).port}`;
    const name = `<i>${freshName()}</i> é`;
    await page.goto(`${origin}/sign-in?next=${encodeURIComponent('/?from=test')}`);
    await page.getByRole('link', { name: 'Create an account' }).click();
    await submitCredentials(page, 'Sign up', name);
    await expect(page).toHaveURL(`${origin}/?from=test`);
    await expect(header(page)).toContainText(name);
    await page.reload();
    await expect(header(page)).toContainText(name);
    expect(await page.evaluate(() => document.cookie)).not.toContain('session-token');

    await signOut(page);
    await page.reload();
    await header(page).getByRole('link', { name: 'Sign in' }).click();
    await submitCredentials(page, 'Sign in', ` ${name.toUpperCase()} `);
    await expect(header(page)).toContainText(name);
    await expect(page).toHaveURL(`${origin}/`);
  });
}

test('a refused form says why and keeps what was typed', async ({ page }) => {
  const name = await signUp(page);
  await signOut(page);
  const nameField = page.getByLabel('Name');
  const passwordField = page.getByLabel('Password');

  await page.getByRole('link', { name: 'Sign in' }).click();
  await submitCredentials(page, 'Sign in', name, 'not the password');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('do not match an account');
  await expect(nameField).toHaveValue(name);
  await expect(passwordField).toHaveValue('not the password');

  await page.getByRole('link', { name: 'Create an account' }).click();
  await submitCredentials(page, 'Sign up', name.toLowerCase(), 'short');
  await expect(passwordField).toHaveAccessibleDescription(/A password needs at least 8 characters/);
  await expect(passwordField).toBeFocused();

  await passwordField.fill(PASSWORD);
  await passwordField.press('Enter');
  await expect(nameField).toHaveAccessibleDescription(/That name is taken/);
  await expect(nameField).toBeFocused();
  await expect(nameField).toHaveValue(name.toLowerCase());
  await expect(passwordField).toHaveValue(PASSWORD);
});

test('a network failure leaves the form as it was, to be sent again', async ({ page, context }) => {
  const name = await signUp(page);
  await scriptsLoaded(page);
  await context.setOffline(true);
  await accountMenu(page).click();
  await press(page, 'Sign out');
  await expect(header(page).getByRole('alert')).toContainText('could not be reached');
  await context.setOffline(false);
  await press(page, 'Sign out');

  await header(page).getByRole('link', { name: 'Sign in' }).click();
  await expect(page.getByLabel('Password')).toBeVisible();
  await context.setOffline(true);
  await submitCredentials(page, 'Sign in', name);
  await expect(refusal(page)).toContainText('could not be reached');
  await context.setOffline(false);
  await press(page, 'Sign in');
  await expect(header(page)).toContainText(name);
});

test('a way back that leaves the site is ignored', async ({ page }) => {
  await page.goto('/sign-up?next=//elsewhere.invalid/');
  await submitCredentials(page, 'Sign up', freshName());
  await expect(page).toHaveURL('/presets');
});

test('someone who is signed in is sent past the form', async ({ page }) => {
  await signUp(page);
  await page.goto('/sign-in?next=/%3Fagain');
  await expect(page).toHaveURL(/\/\?again/);
});

test('a session cookie that the site cannot read counts as signed out', async ({ page, context, baseURL }) => {
  await context.addCookies([{ name: 'next-auth.session-token', value: 'left-by-another-site', url: baseURL }]);
  await page.goto('/');
  await expect(header(page).getByRole('link', { name: 'Sign in' })).toBeVisible();
  const name = await signUp(page);
  await expect(header(page)).toContainText(name);
});

test.describe('before any script has loaded', () => {
  test.use({ javaScriptEnabled: false });

  test('the forms work, and no address or page holds the password', async ({ page }) => {
    const addresses: string[] = [];
    page.on('request', (request) => addresses.push(request.url()));
    const name = await signUp(page);
    await signOut(page);

    await page.goto('/sign-in?next=/');
    await submitCredentials(page, 'Sign in', name, 'wood-but-wrong');
    await expect(page.getByRole('alert')).toContainText('do not match an account');
    await expect(page.getByLabel('Name')).toHaveValue(name);
    expect(await page.content()).not.toContain('wood-but-wrong');

    await submitCredentials(page, 'Sign in', name);
    await expect(header(page)).toContainText(name);
    expect(addresses.filter((address) => address.includes('wood'))).toEqual([]);
  });
});

test('next-auth’s own route signs in, and refuses a body over the limit', async ({ page, request }) => {
  const name = await signUp(page);
  const { csrfToken } = await (await request.get('/api/auth/csrf')).json();
  const post = (password: string) =>
    request.post('/api/auth/callback/credentials', { form: { csrfToken, name, password, json: 'true' } });
  expect((await post('x'.repeat(1_100_000))).status()).toBe(413);
  await post(PASSWORD);
  const session = async () => (await request.get('/api/auth/session')).json();
  expect((await session()).user.name).toBe(name);

  await page.goto('/account');
  await press(page, 'Sign out everywhere');
  await expect(page).toHaveURL(/sign-in/);
  await request.post('/api/auth/session', { data: { csrfToken, data: { epoch: 1 } } });
  expect((await session()).user).toBeUndefined();
  await post(PASSWORD);
  expect((await session()).user.name).toBe(name);
});
