import { randomBytes } from 'node:crypto';
import { expect, type Page } from '@playwright/test';

export const PASSWORD = 'wood food gold stone';

/** All tests share one site, so each needs a name of its own. */
export function freshName() {
  return `Villager ${randomBytes(4).toString('hex')}`;
}

export const accountMenu = (page: Page) => page.getByRole('button', { name: /^Account menu/ });

const codeField = (page: Page) => page.getByRole('textbox', { name: 'Recovery code' }).and(page.locator('[readonly]'));

/** Reads the recovery code off the page that shows it, and goes on from there. */
export async function saveRecoveryCode(page: Page) {
  const code = await codeField(page).inputValue();
  await page.getByRole('button', { name: 'I have saved it' }).click();
  await expect(page).not.toHaveURL(/recovery-code/);
  return code;
}

/** A sign-up that is accepted goes on past the recovery code, and returns it. */
export async function submitCredentials(page: Page, button: 'Sign in' | 'Sign up', name: string, password = PASSWORD) {
  await expect(page.getByRole('heading', { name: button })).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: button }).click();
  if (button === 'Sign in') return;
  await expect(codeField(page).or(page.getByRole('main').getByRole('alert')).first()).toBeVisible();
  if (await codeField(page).isVisible()) return saveRecoveryCode(page);
}

/** Makes an account, leaves the page signed in on the home page, and returns the account's name. */
export async function signUp(page: Page, name = freshName()) {
  await page.goto('/sign-up?next=/');
  await submitCredentials(page, 'Sign up', name);
  await expect(accountMenu(page)).toBeVisible();
  return name;
}

/** As `signUp`, but posts the form without drawing its three pages, and leaves the page where it is. */
export async function signUpUnseen(page: Page, name = freshName()) {
  const html = await (await page.request.get('/sign-up')).text();
  const hidden = await page.evaluate((text) => {
    const { forms } = new DOMParser().parseFromString(text, 'text/html');
    const form = [...forms].find(({ elements }) => elements.namedItem('password'));
    return Object.fromEntries(new FormData(form)) as Record<string, string>;
  }, html);
  const multipart = { ...hidden, name, password: PASSWORD };
  const response = await page.request.post('/sign-up', { multipart, maxRedirects: 0 });
  expect(response.headers().location).toContain('/account/recovery-code');
  return name;
}

/** Ends on the account page. */
export async function signIn(page: Page, name: string, password = PASSWORD) {
  await page.goto('/sign-in?next=/account');
  await submitCredentials(page, 'Sign in', name, password);
  await expect(page.getByRole('heading', { level: 1, name })).toBeVisible();
}

export async function signOut(page: Page) {
  await accountMenu(page).click();
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
}

export async function expectSignedOut(page: Page) {
  await page.goto('/account');
  await expect(page).toHaveURL('/sign-in?next=%2Faccount');
}

export const press = (page: Page, button: string) => page.getByRole('button', { name: button, exact: true }).click();

/** Until then, the browser posts a form itself. */
export const scriptsLoaded = (page: Page) =>
  page.waitForFunction(() =>
    [...document.forms].every((form) => Object.keys(form).some((key) => key.startsWith('__reactProps'))),
  );

export const refusal = (page: Page) => page.getByRole('main').getByRole('alert');
