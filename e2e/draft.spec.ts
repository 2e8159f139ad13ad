import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { hasSharedData, sharedPath } from '@/lib/testing/shared-data';
import { signUp } from './support/account';
import { choose, createDraft, readyUp, slots, status, takeSeat, test, type Visitor } from './support/draft';
import { buildPreset, importPreset } from './support/presets';
import { PHONE, type Visit } from './support/room';

const kept = (page: Page, name: string) => page.getByRole('list', { name: `Kept by ${name}` }).getByRole('listitem');

/**
 * Every page lists every option, so a secret option's name is there anyway. What must hold is that it appears in
 * the page, and in each thing received, exactly as often as a decoy that was never chosen or was treated alike.
 */
async function mentionsBeyond(decoy: string, secret: string, { page, received }: Visitor) {
  const count = (text: string, word: string) => text.split(word).length - 1;
  return [await page.content(), ...received].filter((text) => count(text, secret) !== count(text, decoy)).length;
}

test('a new user builds a preset, and two captains play it to the end without a hidden choice getting out', async ({
  page,
  visit,
}) => {
  await signUp(page);
  await buildPreset(page, 'Blind picks and snipes');
  await page.reload();
  const links = await createDraft(page);
  const [host, guest, spectator] = [
    await visit(links.host),
    await visit(links.guest, PHONE),
    await visit(links.audience),
  ];
  const creator = { page, received: [] };
  await takeSeat(host.page, 'Lions');
  await takeSeat(guest.page, '<b>Eagles</b>');
  await readyUp(host.page, guest.page);

  await choose(host.page, 'Ban', 'Franks');
  await expect(guest.page.getByRole('radio', { name: 'Franks (unavailable)' })).toBeVisible();
  await choose(guest.page, 'Ban', 'Huns');

  await choose(guest.page, 'Pick', 'Bohemians');
  await expect(slots(guest.page, 'Guest', 'Picks').first()).toHaveText('Bohemians');
  // Reloading brings the whole draft again, as a page and over the socket, and keeps the seat.
  await host.page.reload();
  await spectator.page.reload();
  await readyUp(host.page);
  for (const outsider of [host, spectator, creator]) {
    await expect(slots(outsider.page, 'Guest', 'Picks').first()).toHaveText('Hidden');
    await expect(status(outsider.page)).toContainText('Host picks');
    expect(await mentionsBeyond('Bulgarians', 'Bohemians', outsider)).toBe(0);
  }
  expect(await mentionsBeyond('Bulgarians', 'Bohemians', guest)).toBeGreaterThan(0);

  await choose(host.page, 'Pick', 'Tatars');
  await expect(slots(spectator.page, 'Guest', 'Picks').first()).toHaveText('Bohemians');
  // Whatever came before the reveal held neither pick.
  for (const [secret, { received }] of [
    ['Tatars', guest],
    ['Tatars', spectator],
    ['Bohemians', host],
    ['Bohemians', spectator],
  ] as const) {
    const updates = received.filter((frame) => frame.includes('["update"'));
    const beforeReveal = updates.slice(
      0,
      updates.findIndex((frame) => frame.includes('"control"')),
    );
    expect(beforeReveal.join()).toContain('"masked"');
    expect(beforeReveal.join()).not.toContain(secret);
  }

  await choose(host.page, 'Pick', 'Vikings');
  await choose(guest.page, 'Pick', 'Romans');
  await expect(slots(spectator.page, 'Guest', 'Picks')).toHaveText(['Bohemians', 'Romans']);
  for (const { received } of [guest, spectator]) received.length = 0;
  await choose(host.page, 'Snipe', 'Romans');
  for (const outsider of [guest, spectator]) {
    await expect(slots(outsider.page, 'Host', 'Snipes')).toHaveText(['Hidden']);
    await expect(slots(outsider.page, 'Guest', 'Picks')).toHaveText(['Bohemians', 'Romans']);
    expect(outsider.received.join()).not.toContain('Romans');
  }
  await choose(guest.page, 'Snipe', 'Tatars');

  for (const viewer of [host, guest, spectator, await visit(links.audience)]) {
    await expect(status(viewer.page)).toContainText('Draft complete');
    await expect(kept(viewer.page, 'Lions')).toHaveText(['Vikings']);
    await expect(kept(viewer.page, '<b>Eagles</b>')).toHaveText(['Bohemians']);
  }
  await page.goto('/drafts/mine');
  await expect(page.getByRole('main')).toContainText('Blind picks and snipes');
});

test('a real tournament’s draft is imported, and its recorded choices are played again', async ({ page, visit }) => {
  test.skip(!hasSharedData, 'needs ../shared/data');
  const buffer = readFileSync(sharedPath('real', 'draft-2026-flat-tcc3-civs.json'));
  const { events } = JSON.parse(`${buffer}`);
  await signUp(page);
  await importPreset(page, { name: 'draft.json', buffer });
  const links = await createDraft(page);
  const captains = { HOST: (await visit(links.host)).page, GUEST: (await visit(links.guest)).page };
  await takeSeat(captains.HOST, 'Lions');
  await takeSeat(captains.GUEST, 'Eagles');
  await readyUp(captains.HOST, captains.GUEST);

  const choices = events.filter((event: any) => event.chosenOptionId);
  for (const { executingPlayer, actionType, chosenOptionId } of choices) {
    const label = { Mayans: 'Maya', Incas: 'Inca' }[chosenOptionId as string] ?? chosenOptionId;
    await choose(captains[executingPlayer as 'HOST'], actionType[0].toUpperCase() + actionType.slice(1), label);
  }
  await expect(status(page)).toContainText('Draft complete');
  const stored = await (await page.request.get(links.audience.replace('/draft/', '/api/draft/'))).json();
  const outline = ({ player, actionType, chosenOptionId, action }: any) => [
    player,
    actionType ?? action,
    chosenOptionId,
  ];
  expect(stored.events.map(outline)).toEqual(events.map(outline));
});

async function openPreset(page: Page, turns: string[]) {
  const data = { preset: writePreset(preset(turns, 'Arabia Arena Islands Nomad')) };
  const { presetId } = await (await page.request.post('/api/preset/new', { data })).json();
  await page.goto(`/preset/${presetId}`);
}

test('an invitation survives a preview and a reload, works once, and the audience link never takes a seat', async ({
  page,
  visit,
}) => {
  await openPreset(page, ['host pick']);
  const links = await createDraft(page);
  await page.reload();
  await expect(page.getByRole('textbox', { name: 'Host’s link' })).toHaveValue(links.host);
  const previewer = (await visit('/drafts')).page;
  await previewer.waitForLoadState('networkidle');
  await previewer.getByLabel('Draft code or link').fill(links.host);
  await previewer.getByRole('button', { name: 'Watch' }).click();
  await expect(previewer.getByText('You are invited as Host')).toBeVisible();

  const host = (await visit(links.host)).page;
  await takeSeat(host, 'Lions');
  await expect((await visit(links.host)).page.getByText('That invitation has already been used')).toBeVisible();
  await host.goto(links.audience);
  await host.getByRole('link', { name: 'Go to my seat' }).click();
  await expect(host.getByRole('heading', { name: 'Lions You' })).toBeVisible();

  const newTab = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Open the guest’s link' }).click();
  await takeSeat(await newTab, 'Eagles');
  await expect(page.getByText('Send the links')).toBeHidden();
});

/** Seats two captains, with the host's socket passing through a link that the test can break. */
async function startOverBreakableLink(page: Page, visit: Visit) {
  const links = await createDraft(page);
  const [{ page: host }, { page: guest, received }] = [await visit('/drafts'), await visit(links.guest, PHONE)];
  const link = { silence: () => {}, cutAtNextChoice: false };
  await host.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    let silent = false;
    link.silence = () => void (silent = true);
    server.onMessage((message) => silent || socket.send(message));
    server.onClose(() => silent || socket.close());
    socket.onMessage((message) => {
      if (!link.cutAtNextChoice || !`${message}`.includes('"choose"')) return silent || server.send(message);
      link.cutAtNextChoice = false;
      return Promise.all([server.close(), socket.close()]);
    });
  });
  await host.goto(links.host);
  await takeSeat(host, 'Lions');
  await takeSeat(guest, 'Eagles');
  await readyUp(host, guest);
  await expect(status(host)).toContainText('Your turn');
  return { host, guest, link, sentToGuest: received };
}

test('a captain whose link goes silent, or drops as they lock in, loses no turn', async ({ page, visit }) => {
  await openPreset(page, ['host pick', 'host pick']);
  const { host, link, sentToGuest } = await startOverBreakableLink(page, visit);
  link.silence();
  await expect.poll(() => sentToGuest.join()).toContain('"paused"');
  await expect(status(page)).toContainText('Lions to choose');
  await choose(host, 'Pick', 'Arena');

  link.cutAtNextChoice = true;
  await host.getByRole('radio', { name: 'Nomad' }).check();
  await host.getByRole('button', { name: 'Pick Nomad' }).click();
  await expect.poll(() => link.cutAtNextChoice).toBe(false);
  await host.getByRole('button', { name: 'Pick Nomad' }).click();
  await expect(slots(page, 'Host', 'Picks')).toContainText(['Arena', 'Nomad']);
  await expect(host.getByRole('main').getByRole('alert')).toHaveCount(0);
});
