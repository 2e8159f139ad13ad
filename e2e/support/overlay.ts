import { type Page } from '@playwright/test';
import { test } from './test';

export function overlayOf(page: Page) {
  const stage = page.getByRole('group', { name: 'Overlay' });
  return {
    stage,
    names: stage.locator('.tc-name'),
    score: stage.locator('.tc-score'),
    ticker: stage.locator('.tc-ticker'),
    clock: stage.getByRole('timer'),
    tiles: (list: string) => stage.getByRole('list', { name: list }).getByRole('listitem'),
  };
}

/** Loud, and both light and dark, as a game's picture can be. */
const BUSY = `html:root { background:
  repeating-linear-gradient(35deg, #fff5 0 3px, #0000 3px 17px, #0006 17px 21px),
  repeating-conic-gradient(#4c8a2f 0 9%, #e8d9a0 0 14%, #2a62a8 0 19%, #17240f 0 22%, #f7f7f2 0 25%) 0 0 / 230px 170px !important }`;

/** Saves the overlay over a busy background among the test's results, to be looked at. */
export async function shoot(page: Page, name: string) {
  await page.screenshot({ path: test.info().outputPath(`${name}.jpg`), style: BUSY, animations: 'disabled' });
}
