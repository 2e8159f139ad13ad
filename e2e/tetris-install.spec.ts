import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import type { Upload } from '@/lib/mod-files/upload';
import { BASE_PATH, PARTICLE_PATH, PROFILE_PATH, scenarioPath } from '@/lib/tetris/install/paths';
import { keysOfCommand, ownProfile } from '@/lib/tetris/install/testing/profiles';
import { test } from './support/test';

const [SELECT_CASTLES, SELECT_SIEGE_WORKSHOPS, GO_TO_TOWN_CENTER, SPEED_UP, FLARE] = [
  19018, 19017, 19026, 19004, 19235,
];

const keyButton = (page: Page, action: string) =>
  page.getByRole('group', { name: 'Keys', exact: true }).getByRole('button', { name: `${action}: ` });
const guide = (page: Page) => page.getByRole('region', { name: 'How to install' });

async function bind(page: Page, action: string, key: string) {
  await keyButton(page, action).click();
  await page.keyboard.press(key);
}

function give(page: Page, label: string, { name, bytes }: Upload) {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) };
  return page.getByLabel(label, { exact: true }).setInputFiles(file);
}

async function download(page: Page) {
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const files = unzipSync(readFileSync(await (await saved).path()));
  const readme = strFromU8(files['README.txt']).replace(/\s+/g, ' ');
  return { files, readme, profile: { profile: files[PROFILE_PATH], base: files[BASE_PATH] } };
}

test.beforeEach(async ({ page }) => {
  await page.goto('/mods/tetris');
  await expect(page.getByRole('button', { name: 'Download' })).toBeEnabled();
  await page.locator('main details').evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute('open', '')));
});

test('two rebound keys are in the profile and in both sets of instructions', async ({ page }) => {
  await bind(page, 'Hard drop', 'h');
  await bind(page, 'Hold', 'Shift+KeyX');
  await page.getByLabel('Where you play').selectOption('Steam Deck');
  await expect(guide(page).getByRole('row', { name: 'Hard drop H Select all Castles' })).toBeVisible();
  await expect(guide(page).getByRole('row', { name: 'Hold Shift+X Select all Siege Workshops' })).toBeVisible();
  await expect(guide(page)).toContainText('Run in Konsole');
  await expect(page.getByRole('definition').filter({ hasText: 'Go to Town Center' })).toBeAttached();

  const { profile, readme } = await download(page);
  expect(keysOfCommand(profile, SELECT_CASTLES)).toEqual(['H']);
  expect(keysOfCommand(profile, SELECT_SIEGE_WORKSHOPS)).toEqual(['Shift+X']);
  expect(keysOfCommand(profile, GO_TO_TOWN_CENTER)).not.toContain('H');
  expect(readme).toContain('Hard drop H Select all Castles Hold Shift+X Select all Siege Workshops');
  expect(readme).toContain('Run in Konsole');
});

test('clashes are explained, and keys can be set without a mouse', async ({ page }) => {
  await keyButton(page, 'Hold').press('Enter');
  await page.keyboard.press('F3');
  await expect(page.getByText('F3 pauses the game')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(page.getByText('the two have swapped: “Hard drop” is now C')).toBeVisible();
  await expect(keyButton(page, 'Hold')).toHaveAccessibleName('Hold: Space');
  await expect(keyButton(page, 'Hold')).toHaveAttribute('aria-pressed', 'false');

  await page.keyboard.press('Space');
  await expect(keyButton(page, 'Hold')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Escape');
  await expect(keyButton(page, 'Hold')).toHaveAccessibleName('Hold: Space');
  await page.getByRole('button', { name: 'Reset keys' }).click();
  await expect(keyButton(page, 'Hold')).toHaveAccessibleName('Hold: C');
});

test('on AZERTY, the key marked A is A', async ({ page }) => {
  await keyButton(page, 'Move left').click();
  await keyButton(page, 'Move left').dispatchEvent('keydown', { key: 'a', code: 'KeyQ', keyCode: 65 });
  await expect(keyButton(page, 'Move left')).toHaveAccessibleName('Move left: A');
});

test("the player's own files come back patched, after each wrong one is explained", async ({ page }) => {
  const [mine, base] = ownProfile({ [SPEED_UP]: 'F12', [FLARE]: 'J' });
  const hotkeys = page.getByLabel('Your hotkey files', { exact: true });
  await give(page, 'Your hotkey files', { name: 'replay.aoe2record', bytes: new Uint8Array(3_000_000) });
  await expect(hotkeys).toHaveAccessibleDescription(/replay.aoe2record is too large: it has 3,000,000 bytes/);
  await give(page, 'Your hotkey files', base);
  await expect(page.getByText('Now add the other file')).toBeVisible();
  await give(page, 'Your hotkey files', base);
  await expect(hotkeys).toHaveAccessibleDescription(/are both Base files/);
  await give(page, 'Your impact_petard.json', { name: 'info.json', bytes: Buffer.from('{"Title": "A mod"}') });
  await expect(page.getByText('info.json is not a particle file')).toBeVisible();
  await expect(guide(page)).not.toContainText(/a copy of your own|impact_petard/);
  await give(page, 'Your hotkey files', mine);
  await expect(guide(page)).toContainText('a copy of your own');
  await expect(guide(page).getByRole('row', { name: 'Raise the speed F12' })).toBeVisible();
  await give(page, 'Your impact_petard.json', { name: 'impact_petard.json', bytes: Buffer.from('{"Duration": 1.5}') });
  await expect(guide(page)).toContainText('impact_petard.json');

  const { files, profile, readme } = await download(page);
  expect(keysOfCommand(profile, FLARE)).toEqual(['J']);
  expect(keysOfCommand(profile, SELECT_CASTLES)).toEqual(['Space']);
  expect(readme).toContain('Raise the speed F12');
  expect(JSON.parse(strFromU8(files[PARTICLE_PATH]))).toEqual({ Duration: 3 });

  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a hostile title stays text on the page and in the headers', async ({ page, request }) => {
  const title = `"a'; <b>$(x)</b> 5%0D ../Тетрис`;
  await page.getByLabel('Title', { exact: true }).fill(title);
  await expect(guide(page)).toContainText('choose “Tetris - a b x b 5 0D Тетрис”');
  const response = await request.get(`/mods/tetris/download?${new URLSearchParams({ title })}`);
  expect(response.headers()['content-disposition']).toContain('filename="town-center-tetris-a-b-x-b-5-0d.zip"');
  expect(Object.keys(unzipSync(await response.body()))).toContain(scenarioPath(title));
});
