import { expect, type Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expectPhase, previewOf, saveWith, unfold } from './support/tetris';
import { test } from './support/test';

const X8_TICK_MS = 125;

/** Seed 15 deals an I and then an O, which together fill a row six wide. */
const NARROW = '/mods/tetris?boardWidth=6&seed=15';

const panelOf = (page: Page) => page.getByRole('group', { name: 'Objectives' });
const tickOf = async (page: Page) => Number(await previewOf(page).getAttribute('data-tick'));

/** The page's clock then moves only when told to, so the game cannot outrun a slow machine. */
async function playInStoppedTime(page: Page, tickMs = X8_TICK_MS) {
  await expectPhase(page, 'ready');
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expectPhase(page, 'playing');
  // One tick sets the scenario up, and the next begins the game.
  let ticks = 2;
  await expect(previewOf(page)).toHaveAttribute('data-tick', `${ticks}`);
  async function tick() {
    await page.clock.runFor(tickMs);
    await expect(previewOf(page)).toHaveAttribute('data-tick', `${++ticks}`);
  }
  return tick;
}

/** How many of the canvas's pixels have the I piece's cyan, in its top and its bottom half. */
function cyanPixels(page: Page) {
  return previewOf(page)
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const counts = { top: 0, bottom: 0 };
      for (let at = 0; at < data.length; at += 4) {
        if (data[at] < 90 && data[at + 1] > 200 && data[at + 2] > 200)
          counts[at < data.length / 2 ? 'top' : 'bottom']++;
      }
      return counts;
    });
}

test.beforeEach(({ page }) => page.clock.install());

for (const display of ['Standard', 'Classic']) {
  test(`${display}: a line is cleared by keyboard, and the download holds the previewed bytes`, async ({ page }) => {
    await page.goto('/mods/tetris');
    await page.getByLabel('Seed').fill('15');
    await page.getByLabel('Start level').fill('2');
    await unfold(page, 'Rules and board');
    await page.getByLabel('Board width').fill('6');
    await page.getByLabel('Next pieces shown').fill('1');
    await unfold(page, 'Compatibility');
    await page.getByLabel('Display').selectOption(display);
    await unfold(page, 'Keys');
    await page
      .getByRole('button', { name: /^Hard drop.*Space/ })
      .last()
      .click();
    await page.keyboard.press('x');

    const tick = await playInStoppedTime(page);
    expect(await cyanPixels(page)).toMatchObject({ bottom: 0 });
    for (const key of ['ArrowLeft', 'x', 'ArrowRight', 'ArrowRight', 'x']) {
      await page.keyboard.press(key);
      await tick();
    }
    await expect(panelOf(page)).toContainText('Lines: 1');
    // Two drops of 18 rows, and a single at level 2.
    await expect(panelOf(page)).toContainText('Score: 272');
    await expect(page.getByRole('application').getByRole('status')).toContainText('Single');
    expect((await cyanPixels(page)).bottom).toBeGreaterThan(100);

    const previewed = await saveWith(page, 'Save this scenario file alone');
    const files = unzipSync((await saveWith(page, 'Download')).bytes);
    expect(Buffer.from(files[`resources/_common/scenario/${previewed.name}`]).equals(previewed.bytes)).toBe(true);
  });
}

test('the game keeps its own pace, and waits while the keys are needed elsewhere', async ({ page }) => {
  await page.goto(`${NARROW}&gameSpeed=fast`);
  const tick = await playInStoppedTime(page, 500);
  await tick();
  await page.keyboard.press('Escape');
  await expectPhase(page, 'paused');
  await expect(previewOf(page).getByRole('status').last()).toContainText(/Paused.*Score: 0/s);
  await page.clock.runFor(5000);
  await page.keyboard.press('Enter');
  await tick();
  expect(await tickOf(page)).toBe(4);

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expectPhase(page, 'paused');
  await page.getByRole('button', { name: 'Resume' }).click();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeFocused();
  await page.getByLabel('Seed').focus();
  await expectPhase(page, 'paused');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('0');
  await expect(page.getByLabel('Seed')).toHaveValue('105');
  await expectPhase(page, 'ready');
});

test('a preview that cannot load says so, and can be tried again', async ({ page }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.Worker = function () {
      window.Worker = Real;
      return new Real('/no-such-script.js');
    } as any;
  });
  await page.goto(NARROW);
  await expect(previewOf(page).getByRole('alert')).toContainText('could not be loaded');
  await page.getByRole('button', { name: 'Try again' }).click();
  await expectPhase(page, 'ready');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('a line is cleared by touch, with the board and the buttons in view together', async ({ page }) => {
    await page.goto(NARROW);
    const tick = await playInStoppedTime(page);
    const controls = page.getByRole('group', { name: 'Controls' });
    for (const name of ['Left', 'Hard drop', 'Right', 'Right', 'Hard drop']) {
      await controls.getByRole('button', { name }).tap();
      await tick();
    }
    await expect(panelOf(page)).toContainText('Lines: 1');
    await expect(controls).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('application')).toBeInViewport({ ratio: 1 });
  });
});
