import { gzipSync } from 'node:zlib';
import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { MAPS } from '@/lib/catalog/maps';
import { preset } from '@/lib/draft/testing/table';
import type { Option } from '@/lib/preset/preset';
import { choose, slots, status, test } from './support/draft';
import { button, expectAccessible, maps, openDraft, orderDraft, start } from './support/room';

const on = (options: readonly Option[], turns: string[]) =>
  preset(turns, '', { pools: [{ id: 'default', name: 'Default', kind: 'list', options: [...options] }] });

const times = (count: number, ...turns: string[]) => Array.from({ length: count }, () => turns).flat();

test('a replay masks a pick until its reveal, and replay controls do not stay when a live draft is opened next (aoe2cm #25)', async ({
  request,
  visit,
}) => {
  const links = await orderDraft(request, maps('host pick hidden', 'guest pick', 'none reveal-all', 'none pick'));
  const [{ host, guest }, { page }] = await Promise.all([start(visit, links), visit(links.audience)]);
  await button(page, 'Check the draws').click();
  const commitment = await page.getByRole('textbox', { name: 'Commitment' }).inputValue();
  await choose(host, 'Pick', 'Arena');
  await choose(guest, 'Pick', 'Random');
  await expect(page.getByText('Your browser made all 2 draws again, with the same results.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Commitment' })).toHaveValue(commitment);
  await page.getByRole('textbox', { name: 'Commitment' }).fill('0'.repeat(64));
  await expect(page.getByText('The published seed does not match this commitment.')).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  const pick = slots(page, 'Host', 'Picks');
  await expect(pick).toHaveText(['Arena']);
  await expect(button(page, 'Replay')).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByRole('link', { name: /picture/i })).toBeVisible();
  await button(page, 'Go to the start').click();
  await expect(pick).toHaveText(['Turn 1']);
  await button(page, 'Step forward').click();
  await expect(pick).toHaveText(['Hidden']);
  await expect(page.locator('#civgrid')).toContainText('6 available');
  await page.getByRole('slider').fill('2');
  await expect(pick).toHaveText(['Hidden']);
  await expectAccessible(page);
  await button(page, 'Play').click();
  await expect(pick).toHaveText(['Arena']);
  await expect(status(page)).toContainText('Draft complete');

  await button(page, 'Go to the start').click();
  await button(page, 'Play').click();
  const live = await openDraft(request, maps('host ban'));
  await page.evaluate((path) => (window as any).next.router.push(path), `/draft/${live}`);
  await expect(status(page)).toContainText('Waiting for the captains');
  await expect(page.locator('#replay-controls')).toHaveCount(0);
});

test('the simplified view shows bans for nobody and every other kind of event, on a transparent page', async ({
  request,
  visit,
}) => {
  const turns = ['none ban by:host', 'host ban', 'host pick', 'host pick', 'guest snipe', 'guest steal', 'guest pick'];
  const links = await orderDraft(request, maps(...turns));
  const stream = `${links.audience.replace('draft', 'spectate')}?simplified=true`;
  const [{ host, guest }, { page }] = await Promise.all([start(visit, links), visit(stream)]);
  await choose(host, 'Ban', 'Oasis');
  await choose(host, 'Ban', 'Islands');
  await choose(host, 'Pick', 'Arena');
  await choose(host, 'Pick', 'Nomad');
  await choose(guest, 'Snipe', 'Arena');
  await choose(guest, 'Steal', 'Nomad');
  await expect(page.locator('#player-none li')).toHaveText(['Oasis']);
  await expect(page.locator('#player-none li')).toBeInViewport();
  await expect(page.locator('#player-host li')).toHaveText(['ArenaSniped', 'NomadStolen', 'Islands']);
  await expect(page.locator('#player-guest li')).toHaveText(['NomadSteal', 'Turn 7', 'Arena']);
  await expect(page.locator('#civgrid, body > header, body > footer').locator('visible=true')).toHaveCount(0);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const corner = await page.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 4, height: 4 } });
    expect((await sharp(corner).ensureAlpha().raw().toBuffer())[3]).toBe(0);
  }

  await page.locator('#player-guest').getByRole('button', { name: 'Mark Nomad' }).click();
  await expect(button(page, 'Crown')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Crown').click();
  await page.reload();
  await expect(page.locator('#player-guest').getByRole('img', { name: 'Crown' })).toBeVisible();
  await expect(host.getByRole('img', { name: 'Crown' })).toHaveCount(0);

  // A captain who streams still has the options.
  await button(guest, 'Display').click();
  await guest.getByLabel('Simplified').check();
  await guest.keyboard.press('Escape');
  await choose(guest, 'Pick', 'Arabia');
  await expect(page.locator('#replay-controls')).toBeAttached();
});

test('the old element ids, classes and query parameters work, and the first HTML shows the draft', async ({
  page,
  request,
}) => {
  const id = await openDraft(request, maps('none ban', 'host pick', 'guest pick'));
  const html = (await (await request.get(`/draft/${id}`)).text()).replace(/<script.*?<\/script>/gs, '');
  const ids = 'container civgrid draft-id-info how-it-works messages player-host player-guest player-none toggles';
  for (const name of ids.split(' ')) expect(html).toContain(`id="${name}"`);
  for (const text of ['Waiting for the captains', 'Acropolis']) expect(html).toContain(text);
  expect(html).not.toContain('<div hidden id=');

  await page.goto(`/spectate/${id}?flipped=true&enlarged=true&smooch=true&iconStyle=emblems`);
  await expect(page).toHaveURL(`/draft/${id}?flipped=true&enlarged=true&smooch=true&iconStyle=emblems&as=spectator`);
  await expect(page.locator('.player .player-panels')).toHaveCount(3);
  await expect(page.locator('.player .captains-line')).toHaveText(['Empty seat', 'Empty seat']);
  const box = async (side: string) => (await page.locator(`#player-${side}`).boundingBox())!;
  const enlarged = await box('host');
  expect(enlarged.x).toBeGreaterThan((await box('guest')).x);

  await page.locator('#toggles > button').click();
  await expect(page.getByLabel('Animated units face each other')).toBeChecked();
  for (const label of ['Swap sides', 'Larger panels']) await page.getByLabel(label).uncheck();
  await expect(page).toHaveURL(/\?smooch=true&iconStyle=emblems&as=spectator$/);
  await expect.poll(async () => (await box('host')).width).toBeLessThan(enlarged.width);
  expect((await box('host')).x).toBeLessThan((await box('guest')).x);
  await expect(page.getByText('Choose your role')).toBeHidden();

  await page.locator('#how-it-works > button').click();
  await expect(page.getByText('Removes one of the opponent’s picks.')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const [turn, slot] = [page.locator('.turn-row').getByRole('img', { name: 'Turn 3' }), slots(page, 'Guest', 'Picks')];
  await turn.hover();
  await expect(slot).toHaveCSS('outline-style', 'solid');
  await slots(page, 'Host', 'Picks').hover();
  await expect(slot).toHaveCSS('outline-style', 'none');
  await expect(page.locator('.turn-row').getByRole('img', { name: 'Turn 2' })).toHaveCSS('outline-style', 'solid');
});

test('42 actions with 12 picks a side fit 1440x900 without scrolling', async ({ page, request }) => {
  const [picks, bans] = ['pick', 'ban'].map((action) => [`host ${action}`, `guest ${action}`]) as [string[], string[]];
  const snipes = ['host snipe', 'guest snipe'];
  for (const opening of [times(8, ...bans), [...times(10, 'none ban'), ...times(3, ...bans)]]) {
    const links = await orderDraft(request, on(RANKED_CIVILISATIONS, [...opening, ...times(12, ...picks), ...snipes]));
    await page.goto(links.host);
    await button(page, /^Take the/).click();
    await expect(page.getByRole('radio')).toHaveCount(RANKED_CIVILISATIONS.length + 1);
    await expect(page.getByText('You are invited')).toBeHidden();
    const scrolling = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll('#container *')]
        .filter((box) => box === document.documentElement || getComputedStyle(box).overflowY === 'auto')
        .flatMap((box) =>
          box.scrollHeight > box.clientHeight ? `${box.scrollHeight - box.clientHeight} px: ${box.className}` : [],
        ),
    );
    expect(scrolling).toEqual([]);
  }
});

test('among 432 maps, Enter selects the one that was typed in full', async ({ page, request }) => {
  await page.goto((await orderDraft(request, on(MAPS, ['host pick']), { practiceAs: 'host' })).host);
  await expect(page.getByLabel('Filter options')).toBeFocused();
  await expect(page.locator('#civgrid')).toContainText('432 available');
  await page.keyboard.type('nomad');
  await expect(page.locator('#civgrid label:visible').first()).toHaveText('Land Nomad');
  await page.keyboard.press('Enter');
  await expect(page.locator('#civgrid [type="submit"]')).toHaveText('Pick Nomad');
});

test('a captain and a spectator each fetch at most 200 kB of gzipped JavaScript in a whole draft', async ({
  request,
  visit,
}) => {
  const links = await orderDraft(request, maps('host pick', 'guest pick'), { clock: { turnSeconds: 60 } });
  const [{ host, guest }, { page }] = await Promise.all([start(visit, links), visit(links.audience)]);
  async function expectWithinBudget(who: string, viewer: Page) {
    const fetched = await viewer.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const scripts = [...new Set(fetched)].filter((url) => new URL(url).pathname.endsWith('.js'));
    const bodies = await Promise.all(scripts.map(async (url) => (await request.get(url)).body()));
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    console.log(`${who}: ${bytes} bytes in ${scripts.length} scripts`);
    expect(scripts.length).toBeGreaterThan(3);
    expect(bytes).toBeLessThanOrEqual(200_000);
  }
  await choose(host, 'Pick', 'Arena');
  await choose(guest, 'Pick', 'Nomad');
  for (const [who, viewer] of Object.entries({ captain: host, spectator: page })) {
    await expect(button(viewer, 'Replay')).toBeVisible();
    await expectWithinBudget(who, viewer);
  }
});
