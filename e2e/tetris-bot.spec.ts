import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { Simulation } from '@/lib/simulator/simulation';
import { parseSettings } from '@/lib/tetris/settings';
import { Bot, tally } from '@/lib/tetris/testing/bot';
import { GHOST_MARK, readPanel, screenReader } from '@/lib/tetris/testing/screen';
import { test } from './support/test';

const START_LEVEL = 3;
const SEED = 1999;
const SETTINGS = parseSettings({ startLevel: START_LEVEL, seed: SEED });

test('a bot plays the downloaded scenario to 100 lines, and the panel shows what it earned', async ({ page }) => {
  await page.goto('/mods/tetris');
  await page.getByLabel('Start level').fill(String(START_LEVEL));
  await page.getByLabel('Seed').fill(String(SEED));
  await page.getByLabel('Ghost piece').check();
  const saved = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download' }).click();
  const files = unzipSync(readFileSync(await (await saved).path()));
  const scenarios = Object.keys(files).filter((path) => path.endsWith('/Tetris.aoe2scenario'));
  expect(scenarios).toHaveLength(1);

  // A strict run, which also refuses to select anything that player 1 does not own.
  const simulation = new Simulation(decodeScenario(files[scenarios[0]]));
  const bot = new Bot({
    units: () => simulation.units.values(),
    select: (id) => simulation.select(id),
    wait: () => void simulation.tick(),
  });
  bot.newGame();
  expect(screenReader(SETTINGS)(simulation.units.values()).board.at(-1)).toContain(GHOST_MARK);

  while (bot.lines < 100) {
    bot.playTo(bot.lines + 1);
    expect(readPanel(simulation.objectives())).toEqual(tally(bot.drops, SETTINGS));
  }
  expect(readPanel(simulation.objectives()).level).toBe(START_LEVEL + 10);
  expect(simulation.variables().Seed).toBe(SEED);
});
