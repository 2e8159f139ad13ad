import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';
import { oldTurn } from '@/lib/captains-mode/testing/old-presets';
import { signUp } from './support/account';
import { addTurns, choosePresetFile } from './support/presets';
import { test } from './support/test';

const dryRun = (page: Page) => page.getByRole('group', { name: 'Dry run', exact: true });
const button = (within: Locator, name: string) => within.getByRole('button', { name, exact: true });
const option = (run: Locator, name: string) => button(run.getByRole('group', { name: 'Options' }), name);
const slots = (run: Locator, side: string) => run.getByRole('list', { name: side }).getByRole('listitem');

async function press(run: Locator, ...names: string[]) {
  for (const name of names) await button(run, name).click();
}

async function importTwoPicks(page: Page, ...ids: string[]) {
  const turns = ['HOST', 'GUEST', 'NONE'].map((player) => oldTurn(player, 'PICK', { exclusivity: 'GLOBAL' }));
  const json = { name: 'Two picks and a decider', draftOptions: ids.map((id) => ({ id })), turns };
  await choosePresetFile(page, { name: 'preset.json', buffer: Buffer.from(JSON.stringify(json)) });
}

test.beforeEach(({ page }) => signUp(page));

test('both sides are played in the editor, each on its own view', async ({ page }) => {
  await page.goto('/preset/create');
  await addTurns(page, 'host ban', 'hidden pair: pick', 'server reveal all');
  const run = dryRun(page);
  await expect(page.getByText('It never gets stuck')).toBeVisible();

  await option(run, 'Aztecs').click();
  await option(run, 'Aztecs').press('Enter');
  await expect(run.getByText('Aztecs: That option is banned for everyone.')).toBeVisible();
  await press(run, 'Guest first');
  await option(run, 'Britons').click();
  await expect(slots(run, 'Guest')).toHaveText(['Hidden']);
  await option(run, 'Britons').click();

  for (const [view, host, guest] of [
    ['Host', 'Britons', 'Hidden'],
    ['Guest', 'Hidden', 'Britons'],
    ['Audience', 'Hidden', 'Hidden'],
  ] as const) {
    await press(run, view);
    await expect(slots(run, 'Host')).toHaveText(['Aztecs', host]);
    await expect(slots(run, 'Guest')).toHaveText([guest]);
  }
  await press(run, 'Continue');
  await expect(run.getByRole('status')).toContainText('Draft complete');

  // An edit keeps what was played.
  await addTurns(page, 'guest ban');
  await expect(run.getByRole('status')).toContainText('Turn 5 of 5');
  await expect(slots(run, 'Guest')).toHaveText(['Britons', 'Turn 5']);
  await press(run, 'Step back');
  await expect(slots(run, 'Guest')).toHaveText(['Hidden', 'Turn 5']);
  await press(run, 'Restart', 'Random');
  await press(run, 'Host first');
  await expect(run.getByRole('status')).toContainText('Turn 2 of 5');
  await press(run, 'Play on at random');
  await expect(run.getByRole('status')).toContainText('Draft complete');

  await addTurns(page, 'hidden pair: snipe', 'hidden pair: snipe', 'server reveal all');
  await expect(page.getByText(/^It can get stuck at turn [89]$/)).toBeVisible();
});

test('a way to get stuck is named and replayed, on a phone', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/preset/import');
  await importTwoPicks(page, 'Moat', '<b>Keep</b>');
  await expect(page.getByText('It can get stuck at turn 3')).toBeVisible();
  await page.getByRole('button', { name: 'Show how' }).click();

  const run = dryRun(page);
  await expect(run.getByRole('status')).toContainText('Turn 3 has no legal option');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await press(run, 'Restart', 'Step forward');
  await expect(slots(run, 'Host')).toContainText(['Moat']);
  await expect(slots(run, 'Guest')).toHaveText(['Turn 2']);
  await press(run, 'Step forward', 'Skip');
  await expect(slots(run, 'Guest')).toContainText(['<b>Keep</b>']);
  await expect(slots(run, 'Neither side')).toHaveText(['Skipped']);
});

test('a check that cannot start says so, and can be tried again', async ({ page }) => {
  await page.goto('/preset/import');
  await expect(page.getByLabel('JSON file')).toBeEnabled();
  await page.context().setOffline(true);
  await importTwoPicks(page, 'Moat', 'Keep', 'Ford');
  await expect(page.getByText('The check for getting stuck could not run')).toBeVisible();
  await page.context().setOffline(false);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByText('It never gets stuck')).toBeVisible();
});
