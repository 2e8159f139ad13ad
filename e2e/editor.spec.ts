import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { signUp, submitCredentials } from './support/account';
import { addTurns, button, openTurn, pictureFile, savePreset, stored, turn } from './support/presets';
import { test } from './support/test';

const order = async (page: Page) => {
  const cards = page.getByRole('list', { name: 'Turns to edit' }).locator('[data-turn] [aria-expanded]');
  const sentences = await cards.evaluateAll((all) => all.map((card) => card.getAttribute('title')!));
  return sentences.map((sentence) => sentence.replace('The ', '').split(' ', 2).join(' ')).join(', ');
};

test('a problem shows on its turn until one click mends it, and unsaved work survives a reload', async ({ page }) => {
  await signUp(page);
  await page.goto('/preset/create');
  await addTurns(page, 'host ban', 'guest pick');
  await (await openTurn(page, 1)).getByLabel('Hidden until revealed', { exact: true }).check();
  await expect(turn(page, 1)).toContainText('Turn 1 is hidden and never revealed');
  await expect(turn(page, 2)).toContainText('Turn 2 is a pick while a ban is still hidden');

  await page.reload();
  await expect(page.getByText('Your unsaved changes are back.')).toBeVisible();
  await button(page, 'Save preset').click();
  await expect(page.getByLabel('Preset name')).toBeFocused();
  await page.keyboard.type('Mended');
  await button(page, 'Add the reveal').click();
  await expect(turn(page, 1).getByRole('button', { name: /^1 Ban/ })).toBeFocused();
  await expect(page.getByText('Ready to save')).toBeVisible();

  await button(page, 'Duplicate turn 3').click();
  await button(page, 'Duplicate turn 3').click();
  await button(page, 'Remove turn 5').click();
  await page.getByLabel('Seconds a turn').fill('45');
  await expect(page.getByText('45 seconds a turn, then a random choice.')).toBeVisible();
  expect(await stored(page, await savePreset(page))).toMatchObject({
    name: 'Mended',
    turns: [{ action: 'BAN', hidden: true }, { action: 'REVEAL_BANS' }, { action: 'PICK' }, { action: 'PICK' }],
    clock: { turnSeconds: 45 },
  });
});

test('turns move between rows and lanes by keyboard and by dragging, and every step can be undone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 1400 });
  await page.goto('/preset/create');
  await addTurns(page, 'host ban', 'ABBA picks');
  await button(page, 'Move turn 1').press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Move turn 2')).toBeFocused();
  await expect.poll(() => order(page)).toBe('Host picks, server bans, Guest picks, Guest picks, Host picks');

  const from = (await button(page, 'Move turn 1').boundingBox())!;
  const to = (await button(page, 'Move turn 4').boundingBox())!;
  await page.mouse.move(from.x + 10, from.y + 10);
  await page.mouse.down();
  await page.mouse.move(to.x + 10, to.y + 10, { steps: 8 });
  await page.mouse.up();
  const dragged = 'server bans, Guest picks, Guest picks, Guest picks, Host picks';
  await expect.poll(() => order(page)).toBe(dragged);

  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
  await expect.poll(() => order(page)).toBe('Host bans, Host picks, Guest picks, Guest picks, Host picks');
  await page.keyboard.press('Control+Shift+Z');
  await page.keyboard.press('Control+y');
  await button(page, 'Redo').press('Enter');
  await expect.poll(() => order(page)).toBe(dragged);
});

test('work begun while signed out is there after signing in, and can be saved as private', async ({
  page,
  request,
}) => {
  const name = await signUp(page);
  await page.context().clearCookies();
  await page.goto('/preset/create');
  await page.getByLabel('Preset name').fill('Begun outside');
  await addTurns(page, 'Blind picks and reveal');
  await page.getByRole('link', { name: 'Sign in to save' }).click();
  await submitCredentials(page, 'Sign in', name);
  await expect(page.getByLabel('Preset name')).toHaveValue('Begun outside');
  await page.getByRole('radio', { name: 'Private' }).check();
  await page.reload();
  const id = await savePreset(page);
  await expect(page.getByRole('img', { name: /^Turn \d+:/ })).toHaveCount(3);
  expect((await request.get(`/api/preset/${id}`)).status()).toBe(404);
  await page.goto(`/preset/create?from=${id}`);
  await expect(page.getByRole('radio', { name: 'Private' })).toBeChecked();

  await page.goto('/preset/create');
  await expect(page.getByLabel('Preset name')).toBeEnabled();
  await expect(page.getByLabel('Preset name')).toHaveValue('');
});

test('a fragment chooses the set, which can be filtered and sorted', async ({ page }) => {
  for (const [fragment, chosen, first] of [
    ['aoe1', '17 chosen', 'Assyrians'],
    ['aoe3', '22 chosen', 'Aztec'],
    ['aoe4', '23 chosen', 'Abbasid Dynasty'],
    ['aomgods', '19 chosen', 'Amaterasu'],
    ['aoe2maps', 'Nothing chosen', 'Acclivity'],
    ['aoe4maps', 'Nothing chosen', 'Acropolis'],
    ['aoe2', '56 chosen', 'Achaemenids'],
  ] as const) {
    await page.goto(`/preset/create?${fragment}#${fragment}`);
    await expect(page.getByRole('checkbox').first()).toHaveAccessibleName(first);
    await expect(page.getByText(chosen)).toBeVisible();
  }
  const boxes = page.getByRole('group', { name: 'Civilisations' }).getByRole('checkbox');
  await page.getByLabel('Sort').selectOption('By release');
  await expect(boxes.first()).toHaveAccessibleName('Britons');
  await page.getByLabel('Sort').selectOption('Chosen first');
  await expect(boxes.last()).toHaveAccessibleName('Thracians');
  await page.getByLabel('Expansion').selectOption('The Three Kingdoms');
  await expect(boxes).toHaveCount(5);
  await button(page, 'None').click();
  await expect(page.getByText('51 chosen')).toBeVisible();
});

test('a spreadsheet’s list becomes options, and pictures find them by name', async ({ page }) => {
  await signUp(page);
  await page.goto('/preset/create#custom');
  await page.getByLabel('Preset name').fill('Pasted');
  await page.getByLabel('New options').fill('Arabia\nrandom');
  await expect(page.getByText('Line 2 has “random”')).toBeVisible();
  await page.getByLabel('New options').clear();
  const csv = '\uFEFFName\tCategory\r\n BLACK forest\tland\r\n\r\nmaya\t\r\nLac Léman\twater\r\n';
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'pool.txt', mimeType: 'text/plain', buffer: Buffer.from(csv, 'utf16le') });
  await expect(page.getByText('Read as 2 known and 1 new.')).toBeVisible();
  await button(page, 'Add options').click();
  const cut = { ...(await pictureFile('black-forest.png')), buffer: Buffer.from('not a picture') };
  await page
    .getByLabel('Add pictures')
    .setInputFiles([await pictureFile('lac_leman.png'), cut, await pictureFile('sea.png')]);
  await expect(page.getByText('black-forest.png is not a PNG')).toBeVisible();
  await expect(page.getByText('No option in this pool is named like sea.png.')).toBeVisible();
  await button(page, 'Edit Lac Léman').click();
  await page.getByLabel('Option name').fill('Geneva');
  await addTurns(page, 'AB bans');

  await page.setViewportSize({ width: 390, height: 844 });
  await openTurn(page, 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect((await stored(page, await savePreset(page))).draftOptions).toMatchObject([
    { id: 'black-forest', category: 'land' },
    { id: 'Mayans', category: 'default' },
    { id: 'Geneva', category: 'water', imageUrls: { emblem: expect.stringMatching(/^\/api\/pictures\//) } },
  ]);
});

test('maps, custom options, categories, limits and pools are set in the editor', async ({ page }) => {
  await signUp(page);
  await page.goto('/preset/create');
  await page.getByLabel('Preset name').fill('Map pool');
  await addTurns(page, 'host pick', 'server pause', 'server random pick');
  await button(page, 'Maps').click();
  await button(page, 'Remove them').click();
  await expect(page.getByText('The preset has no options to choose from.')).toBeVisible();
  await page.getByLabel('Filter options').fill('black for');
  await page.getByRole('checkbox', { name: 'Black Forest' }).check();
  await button(page, 'Custom list').click();
  await page.getByLabel('New options').fill(' My Lake \n\nMy Sea\nMy Lake');
  await page.getByLabel('Their category').fill('water');
  await button(page, 'Add options').click();
  await page.getByLabel('Category of Black Forest').fill('land');
  await page.getByLabel('Most picks: water').fill('1');
  const first = await openTurn(page, 1);
  await first.getByRole('checkbox', { name: 'land' }).uncheck();
  await first.getByRole('combobox', { name: 'Chosen by' }).selectOption('Guest');
  await first.getByLabel('Exclusivity').selectOption('Exclusive');

  await button(page, 'Add a pool').click();
  await page.getByLabel('Pool name').fill('Armies');
  await page.getByRole('checkbox', { name: 'Aztecs' }).check();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await addTurns(page, 'guest ban');

  expect(await stored(page, await savePreset(page))).toMatchObject({
    pools: [
      {
        draftOptions: [
          { id: 'black-forest', category: 'land' },
          { id: 'My Lake', category: 'water' },
          { id: 'My Sea' },
        ],
      },
      { name: 'Armies', encodedCivilisations: '8000000001' },
    ],
    turns: [
      { player: 'HOST', executingPlayer: 'GUEST', exclusivity: 'EXCLUSIVE', categories: ['water'] },
      { action: 'PAUSE' },
      { player: 'NONE', categories: ['land', 'water'] },
      { poolId: 'pool-2' },
    ],
    categoryLimits: { pick: { water: 1 } },
  });
});

test('a format that can get stuck says so beside the save button', async ({ page }) => {
  await page.goto('/preset/create#custom');
  await page.getByLabel('New options').fill('Arabia, Arena, Nomad');
  await button(page, 'Add options').click();
  await addTurns(page, 'AB bans', 'host pick');
  await expect(button(page, 'Never gets stuck')).toBeVisible();
  await addTurns(page, 'guest pick');
  await button(page, 'Can get stuck: see how').click();
  await expect(button(page, 'Show how')).toBeInViewport();
  await button(page, 'Remove this turn').click();
  await expect(button(page, 'Never gets stuck')).toBeVisible();
});

test('one worker checks the rules, and the dry run keeps its moves through a problem', async ({ page }) => {
  await page.goto('/preset/create');
  await addTurns(page, 'AB bans');
  await expect(button(page, 'Never gets stuck')).toBeVisible();
  expect(page.workers()).toHaveLength(1);

  const dryRun = page.getByRole('group', { name: 'Dry run', exact: true });
  await dryRun.getByRole('button', { name: 'Random', exact: true }).click();
  await expect(dryRun.getByRole('status')).toContainText('Turn 2 of 2');
  await (await openTurn(page, 1)).getByLabel('Hidden until revealed', { exact: true }).check();
  await expect(page.getByText('Fix the problems first')).toBeVisible();
  await expect(dryRun).toBeHidden();
  await button(page, 'Undo').click();
  await expect(dryRun.getByRole('status')).toContainText('Turn 2 of 2');
});
