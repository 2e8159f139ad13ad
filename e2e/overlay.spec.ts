import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { preset } from '@/lib/draft/testing/table';
import { LAYOUTS } from '@/lib/overlay/look';
import { startSite } from '@/lib/server/testing/site-process';
import { ADDRESS, mockDiscord, TOKEN } from '@/lib/server/webhooks/testing/mock-discord';
import { press, scriptsLoaded, signUp } from './support/account';
import { test as base } from './support/draft';
import { overlayOf, shoot } from './support/overlay';
import { createTournament, expectSound, openTab, region } from './support/tournament';

const OBS = { width: 1920, height: 1080 };
const NAMES = { hostName: 'Lions', guestName: 'The Most Ancient and Noble Order of the Eagles' };

// These tests kill their site and catch its webhooks, so they have one of their own.
let site: Awaited<ReturnType<typeof startSite>>;
let discord: Awaited<ReturnType<typeof mockDiscord>>;
const test = base.extend<object, { ownSite: string }>({
  ownSite: [
    async ({}, use) => {
      discord = await mockDiscord();
      site = await startSite({ env: { WEBHOOK_MOCK_URL: discord.url } });
      await use(site.url);
      await site.stop().finally(discord.close);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  baseURL: ({ ownSite }, use) => use(ownSite),
});

async function post(path: string, body: object) {
  const response = await fetch(site.url + path, { method: 'POST', body: JSON.stringify(body) });
  expect(response.ok, await response.clone().text()).toBe(true);
  return response.json();
}

/** A running draft of civilisations, whose referee enters every choice. */
async function startDraft(turns: string[]) {
  const rules = preset(turns, CIVILISATIONS.map(({ id }) => id).join(' '), { name: 'Autumn Invitational' });
  const { presetId } = await post('/api/preset/new', { preset: writePreset(rules) });
  const { id, links } = await post('/api/v1/drafts', { presetId, ...NAMES, clock: { turnSeconds: 90 } });
  const act = (act: object) => post(`/api/v1/drafts/${id}/referee`, { refereeToken: links.referee.split('#')[1], act });
  await act({ type: 'resume' });
  const enter = (turn: number, option: string) => act({ type: 'enter', turn, option });
  return { path: `/overlay/draft/${id}`, refereeLink: links.referee as string, act, enter };
}

/** Tiles that leave the screen or lie on one another, names that are cut short, and a clock that is covered. */
const faultsOf = (page: Page) =>
  page.evaluate(async () => {
    await Promise.all(document.getAnimations().map((animation) => animation.finished));
    const parts = [...document.querySelectorAll('.tc-tile, .tc-scorebug')];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const faulty = parts.filter((part, index) => {
      const { left, top, right, bottom } = boxes[index]!;
      const label = part.querySelector('.tc-label');
      return (
        Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0 ||
        (label && label.scrollWidth > label.clientWidth + 1) ||
        boxes
          .slice(0, index)
          .some((box) => box.left < right && left < box.right && box.top < bottom && top < box.bottom)
      );
    });
    const crest = document.querySelector('.tc-crest')!;
    const { left, right, top, height } = crest.getBoundingClientRect();
    if ([left + 5, right - 5].some((x) => !crest.contains(document.elementFromPoint(x, top + height / 2))))
      faulty.push(crest);
    return faulty.map((part) => part.textContent);
  });

test('an overlay follows a draft through an undo and a restart, and holds twelve picks a side', async ({ visit }) => {
  const picks = Array.from({ length: 22 }, (_, index) => (index % 2 ? 'guest pick' : 'host pick'));
  const opening = [
    'host ban',
    'none ban',
    'guest ban',
    'host pick hidden parallel',
    'guest pick hidden',
    'none reveal-all',
  ];
  const draft = await startDraft([...opening, ...picks, 'host snipe', 'guest steal']);
  const { page, received } = await visit(draft.path, OBS);
  const overlay = overlayOf(page);
  const shown = Number(await overlay.clock.textContent());
  await expect.poll(async () => Number(await overlay.clock.textContent())).toBeLessThan(shown - 1);
  await expect(page.getByRole('banner').or(page.getByRole('contentinfo'))).toHaveCount(0);
  const corner = await page.screenshot({ omitBackground: true, clip: { x: 0, y: 0, width: 200, height: 200 } });
  expect((await sharp(corner).stats()).channels[3]!.max).toBe(0);

  await draft.enter(0, 'Huns');
  await expect(overlay.tiles('Banned for both')).toHaveAttribute('data-state', 'chosen');
  const drawn = (await overlay.tiles('Banned for both').textContent())!;
  const free = CIVILISATIONS.map(({ id }) => id).filter((id) => id !== 'Huns' && !drawn.startsWith(id.slice(0, 4)));
  const [ban, secret, ...rest] = free as [string, string, ...string[]];
  await draft.enter(2, ban);
  await draft.enter(3, secret);
  await expect(overlay.tiles('Picks of Lions').first()).toHaveText('Hidden');
  await shoot(page, 'drafting');
  await draft.act({ type: 'undo', keep: 3, of: 4, confirmed: true });
  await expect(overlay.ticker).toHaveText(/Paused by the referee.*took back 1 turn/);
  expect(received.join()).toContain(ban);
  expect(received.join()).not.toContain(secret);

  await site.kill();
  await site.relaunch();
  await draft.act({ type: 'resume' });
  await draft.enter(3, secret);
  await draft.enter(4, rest[0]!);
  await expect(overlay.tiles('Picks of Lions').first()).toHaveText(secret);
  for (const index of picks.keys()) await draft.enter(6 + index, rest[1 + index]!);
  await draft.enter(28, rest[0]!);
  await draft.enter(29, secret);
  await expect(overlay.tiles('Picks of Lions').first()).toContainText('Stolen');

  const { page: builder } = await visit(`${draft.path}/setup`);
  const mark = builder.getByLabel(rest[1]!);
  await expect(mark).toBeDisabled();
  await expect(builder.getByLabel('Address for OBS')).toHaveValue(site.url + draft.path);
  await builder.getByLabel('Referee’s link').fill(draft.refereeLink);
  await mark.selectOption('Won');
  await expect(overlay.tiles('Picks of Lions').nth(1)).toContainText('Won');

  for (const layout of LAYOUTS) {
    await page.goto(`${draft.path}?layout=${layout}`);
    await expect(overlay.tiles('Picks of Lions')).toHaveCount(layout === 'score' ? 0 : 12);
    await expect.poll(() => faultsOf(page), layout).toEqual([]);
    await shoot(page, `twelve-${layout}`);
  }
  expect(await page.context().cookies()).toEqual([]);
});

test('the builder gives the address of what it shows, and a delay holds after a reload', async ({ visit }) => {
  const draft = await startDraft(['host pick', 'guest pick']);
  const { page: builder } = await visit(`${draft.path}/setup`, { width: 390, height: 844 });
  const address = builder.getByLabel('Address for OBS');
  await expect(address).toHaveValue(site.url + draft.path);
  await builder.getByLabel('Lower third').check();
  await builder.getByLabel('Left side').fill('#ffff00');
  await builder.getByLabel('Delay in seconds').fill('8');
  await expect(address).toHaveValue(`${site.url}${draft.path}?layout=bottom&left=ffff00&delay=8`);
  await expectSound(builder);

  const { page, received } = await visit(await address.inputValue(), OBS);
  const overlay = overlayOf(page);
  await expect(overlay.ticker).toHaveText('Lions to pick');
  await expect(overlay.names.first()).toHaveCSS('color', 'rgb(20, 17, 10)');
  const due = Date.now() + 8000;
  await draft.enter(0, 'Burgundians');
  await page.reload();
  await expect.poll(() => received.join(), { intervals: [50] }).toContain('Burgundians');
  expect(Date.now()).toBeGreaterThanOrEqual(due);
  await expect(overlay.tiles('Picks of Lions')).toHaveText('Burgundians');

  await page.goto(`${draft.path}?delay=2m`);
  await expect(page.getByText('delay must be a number of seconds')).toBeVisible();
  for (const layout of LAYOUTS) {
    await page.goto(`${draft.path}?sample=true&layout=${layout}`);
    await expect.poll(() => faultsOf(page), layout).toEqual([]);
    await shoot(page, `sample-${layout}`);
  }
});

test('an organiser sets a webhook, tests it, and is told when it dies', async ({ visit }) => {
  const { page, received } = await visit('/');
  await signUp(page);
  const path = await createTournament(page, 'Autumn Cup');
  await openTab(page, 'Discord');
  await scriptsLoaded(page);
  await page.getByLabel('Webhook address').fill('my channel');
  await press(page, 'Save');
  await expect(page.getByText('That is not a Discord webhook address.')).toBeVisible();
  await page.getByLabel('Webhook address').fill(ADDRESS);
  await press(page, 'Save');
  await press(page, 'Send a test message');
  await expect(region(page, 'Delivery')).toContainText('Discord took the last message');
  expect(discord.posted()).toEqual([expect.stringContaining('Autumn Cup')]);

  discord.answers.push({ status: 404 });
  await press(page, 'Send a test message');
  await expect(region(page, 'Delivery')).toContainText('no longer exists');
  await expectSound(page);
  await page.goto(path);
  await expect(page.getByText('Nothing is reaching Discord')).toBeVisible();

  const stranger = await visit(`${path}/discord`);
  await expect(stranger.page).toHaveURL(/sign-in/);
  expect([...received, ...stranger.received].join()).not.toContain(TOKEN);
});
