import { randomBytes } from 'node:crypto';
import { expect, type Page } from '@playwright/test';

export const PASSWORD = 'wood food gold stone';

/** All tests share one site, so each needs a name of its own. */
export function freshName() {
  return `Villager ${randomBytes(4).toString('hex')}`;
}

export async function submitCredentials(page: Page, button: 'Sign in' | 'Sign up', name: string, password = PASSWORD) {
  await expect(page.getByRole('heading', { name: button })).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: button }).click();
}

/** Makes an account, leaves the page signed in on the home page, and returns the account's name. */
export async function signUp(page: Page, name = freshName()) {
  await page.goto('/sign-up?next=/');
  await submitCredentials(page, 'Sign up', name);
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
  return name;
}
