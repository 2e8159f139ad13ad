import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';

export const previewOf = (page: Page) => page.getByRole('region', { name: 'Preview' });

export async function expectPhase(page: Page, phase: string) {
  await expect(previewOf(page)).toHaveAttribute('data-phase', phase, { timeout: 90_000 });
}

/** Clicks a button that saves a file, and reads the file. */
export async function saveWith(page: Page, button: string) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  const file = await saved;
  return { name: file.suggestedFilename(), bytes: new Uint8Array(readFileSync(await file.path())) };
}

export async function unfold(page: Page, title: string) {
  await page.locator('summary', { hasText: new RegExp(`^${title}`) }).click();
}
