import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { readyUp } from './draft';

/** A match's card in a bracket, a group or the board. */
export const card = (page: Page, a: string, b: string) =>
  page.getByRole('main').locator('a[href^="/match/"]').filter({ hasText: a }).filter({ hasText: b });

export const region = (page: Page, name: string | RegExp) => page.getByRole('region', { name, exact: true });

export async function openTab(page: Page, name: string) {
  const tab = page.getByRole('navigation', { name: 'Tournament' }).getByRole('link', { name });
  await tab.click();
  await expect(tab).toHaveAttribute('aria-current', 'page');
}

/** From a page that is signed in. It is a best of three on the starter presets. Gives the tournament's path. */
export async function createTournament(page: Page, name: string, format = 'Single elimination') {
  await page.goto('/tournaments/new');
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Format').selectOption({ label: format });
  await page.getByRole('button', { name: 'Create tournament' }).click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  return new URL(page.url()).pathname;
}

export async function uploadEntrants(page: Page, csv: Buffer, count: number) {
  await openTab(page, 'Entrants');
  await expect(page.getByLabel('Names, or a table')).toBeEnabled();
  await page.getByLabel('Open a CSV file').setInputFiles({ name: 'entrants.csv', mimeType: 'text/csv', buffer: csv });
  await page.getByRole('button', { name: `Add ${count} entrants` }).click();
  await expect(page.getByRole('heading', { name: `${count} entrants` })).toBeVisible();
}

export const linkOf = (page: Page, name: string) =>
  page.getByRole('textbox', { name: `Captain’s link of ${name}` }).inputValue();

/** On the entrants' page. Gives the links of those named. */
export async function issueLinks(page: Page, ...names: string[]) {
  await page.getByRole('button', { name: /^Make \d+ captains’ links/ }).click();
  return Promise.all(names.map((name) => linkOf(page, name)));
}

export async function appoint(page: Page, account: string, role: 'Co-organiser' | 'Referee' | 'Caster') {
  await openTab(page, 'Settings');
  await page.getByLabel('Account name').fill(account);
  await page.getByLabel('Role').selectOption({ label: role });
  await page.getByRole('button', { name: 'Appoint' }).click();
  await expect(page.getByRole('button', { name: `Remove ${account}` })).toBeVisible();
}

export async function startTournament(page: Page) {
  await openTab(page, 'Bracket');
  await page.getByRole('button', { name: 'Start the tournament' }).click();
  await expect(page.getByText('Under way')).toBeVisible();
}

/** On a page that a captain's link has opened. */
export async function playAs(page: Page, name: string) {
  await page.getByRole('button', { name: `Play as ${name}` }).click();
  await expect(page.getByText(`You now play as ${name}.`)).toBeVisible();
}

/** From the tournament at `path`. Gives the match's path. */
export async function openMatch(page: Page, path: string, a: string, b: string) {
  await page.goto(path);
  await card(page, a, b).last().click();
  await expect(page.getByRole('heading', { level: 1, name: ' vs ' })).toBeAttached();
  return new URL(page.url()).pathname;
}

/** Both captains go from the match's page into its open draft, and start it. */
export async function enterDraft(captains: Page[], kind: 'map' | 'civilisation') {
  for (const page of captains) await page.getByRole('button', { name: `Enter the ${kind} draft` }).click();
  await readyUp(...captains);
}

/** Once the draft has finished, which is when the old API begins to answer for it. */
export async function backToMatch(captains: Page[], matchPath: string) {
  for (const page of captains) {
    await expect.poll(async () => (await page.request.get(`/api${new URL(page.url()).pathname}`)).status()).toBe(200);
    await page.goto(matchPath);
  }
}

/** Takes the first map and civilisations on offer, unless the map is named. */
export async function reportGame(page: Page, number: number, winner: string, map?: string) {
  const desk = region(page, `Result of game ${number}`);
  await desk.getByRole('group', { name: 'Map' }).getByRole('radio', { name: map }).first().check();
  for (const civs of await desk.getByRole('group', { name: /^Civilisation of/ }).all())
    await civs.getByRole('radio').first().check();
  await desk.getByRole('group', { name: 'Winner' }).getByRole('radio', { name: winner }).check();
  await desk.getByRole('button', { name: `Report game ${number}` }).click();
  await expect(desk.getByText('You reported this.')).toBeVisible();
}

export async function confirmGame(page: Page, number: number) {
  await region(page, `Result of game ${number}`).getByRole('button', { name: 'Confirm' }).dblclick();
  await expect(region(page, 'Games').getByRole('listitem')).toHaveCount(number);
}

export async function disputeGame(page: Page, reason: string) {
  await page.getByRole('button', { name: 'Dispute' }).click();
  await page.getByLabel('What is wrong?').fill(reason);
  await page.getByRole('button', { name: 'Call a referee' }).click();
  await expect(page.getByText('disputed this game')).toBeVisible();
}

/** As staff, on the match's page. `result` is as the form words it: "Ann won 2–0", "Bo forfeited". */
export async function enterResult(page: Page, result: string) {
  await page.getByRole('button', { name: 'Enter a result or a forfeit' }).click();
  await page.getByLabel('Result', { exact: true }).selectOption({ label: result });
  await page.getByRole('button', { name: 'Save the result' }).click();
  await expect(page.getByRole('button', { name: 'Correct the result' })).toBeVisible();
}

/** Gives the account of what would follow. Nothing changes until `applyCorrection`. */
export async function previewCorrection(page: Page, result: string) {
  await page.getByRole('button', { name: 'Correct the result' }).click();
  await page.getByLabel('Result', { exact: true }).selectOption({ label: result });
  await page.getByRole('button', { name: 'See what follows' }).click();
  return region(page, 'What follows from this correction');
}

export async function applyCorrection(page: Page) {
  await page.getByRole('button', { name: 'Apply the correction' }).click();
  await expect(region(page, 'What follows from this correction')).toBeHidden();
}

/** Nothing serious for axe, and nothing that makes the page scroll sideways. */
export async function expectSound(page: Page) {
  // A page that is being refreshed has no title for a moment.
  await expect(page).toHaveTitle(/./);
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
