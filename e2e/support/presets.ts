import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** A turn in the editor, with its problems and its settings. */
export const turn = (page: Page, number: number) => page.getByRole('group', { name: `Turn ${number}`, exact: true });

/** A preset as it is exported. */
export const stored = async (page: Page, id: string) => (await page.request.get(`/api/preset/${id}`)).json();

export async function openTurn(page: Page, number: number) {
  await turn(page, number).getByRole('button', { expanded: false }).click();
  return turn(page, number);
}

export async function pictureFile(name: string, width = 640) {
  const picture = sharp({ create: { width, height: 480, channels: 3, background: '#2a7fb8' } });
  return { name, mimeType: 'image/png', buffer: await picture.png().toBuffer() };
}

/** Presses Save, waits for the saved preset's page, and returns the preset's id. */
export async function savePreset(page: Page, name = 'Save preset') {
  await page.getByRole('button', { name }).click();
  await expect(page.getByRole('link', { name: 'Export JSON' })).toBeVisible();
  return new URL(page.url()).pathname.split('/')[2]!;
}

export async function choosePresetFile(page: Page, file: { name: string; buffer: Buffer }) {
  await expect(page.getByLabel('JSON file')).toBeEnabled();
  await page.getByLabel('JSON file').setInputFiles({ ...file, mimeType: 'application/json' });
}

/** Imports a file as a signed-in user, ends on the saved preset's page, and returns its id. */
export async function importPreset(page: Page, file: { name: string; buffer: Buffer }) {
  await page.goto('/preset/import');
  await choosePresetFile(page, file);
  return savePreset(page);
}

/** Presses the editor's buttons, such as `host ban`, `hidden pair: pick` and `server reveal all`. */
export async function addTurns(page: Page, ...turns: string[]) {
  for (const name of turns) await button(page, `Add ${name}`).click();
}

/**
 * Builds a preset in the editor as a signed-in user, ends on its page, and returns its id. On the ranked
 * civilisations, all global: host ban, guest ban, hidden pair of picks, reveal, host pick, guest pick, hidden pair of
 * snipes, reveal.
 */
export async function buildPreset(page: Page, name: string) {
  await page.goto('/preset/create');
  await page.getByLabel('Preset name').fill(name);
  await addTurns(page, 'host ban', 'guest ban', 'hidden pair: pick', 'server reveal all');
  await addTurns(page, 'host pick', 'guest pick', 'hidden pair: snipe', 'server reveal all');
  return savePreset(page);
}
