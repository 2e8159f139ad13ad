import { expect, type Locator, type Page } from '@playwright/test';
import { signUp } from './support/account';
import { choose, readyUp, slots, status, takeSeat, test } from './support/draft';
import { button, expectAccessible, maps, openDraft, orderDraft, PHONE, sit, start } from './support/room';

async function tabTo(page: Page, target: Locator) {
  await expect(target).toBeEnabled();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('Tab never reaches it.');
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a draft is played by keyboard alone, and option tiles are reachable by keyboard (B19)', async ({
  request,
  visit,
}) => {
  const links = await orderDraft(request, maps('host ban', 'guest pick', 'host pick'));
  const [{ page: host }, { page: guest }] = await Promise.all([visit(links.host), visit(links.guest)]);
  await tabTo(host, button(host, /^Take the/));
  await expectAccessible(host);
  for (const name of [/^Take the/, 'I am ready']) {
    for (const page of [host, guest]) {
      await tabTo(page, button(page, name));
      await press(page, 'Enter');
    }
  }

  await expect(host.getByLabel('Filter options')).toBeFocused();
  await expect(status(host)).toContainText('Host bans one option for both sides');
  await host.keyboard.type('are');
  await expect(host.getByRole('radio')).toHaveCount(1);
  await press(host, 'Enter');
  await expect(slots(guest, 'Host', 'Bans')).toHaveText(['Turn 1']);
  await press(host, 'Enter');
  await expect(guest.getByRole('log')).toHaveText('Ban for Lions: Arena');

  await expect(guest.getByLabel('Filter options')).toBeFocused();
  await press(guest, 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(guest.getByRole('radio', { name: 'Arena (unavailable)' })).toBeFocused();
  await expect(guest.getByText('Arena: That option is banned for everyone.')).toBeVisible();
  await expectAccessible(guest);
  await press(guest, 'ArrowRight', 'Enter');

  // Typing reaches the filter from anywhere.
  await expect(status(host)).toContainText('Your turn to pick');
  await press(host, 'ArrowDown');
  await expect(host.getByRole('radio', { name: 'Random' })).toBeFocused();
  await host.keyboard.type('nom');
  await press(host, 'Enter', 'Enter');
  await expect(slots(host, 'Host', 'Picks')).toHaveText(['Nomad']);
  await expect(slots(host, 'Guest', 'Picks')).toHaveText(['Islands']);
  await expect(button(host, 'Replay')).toBeVisible();
  await expectAccessible(host);
});

test('a draft is played at 390 px with no sideways scroll (B19)', async ({ request, visit }) => {
  const names = { hostName: 'W'.repeat(100), guestName: 'Eagles', coinToss: false, remove: ['Oasis'], private: true };
  const links = await orderDraft(request, maps('host pick', 'guest pick', 'guest snipe'), names);
  const { host, guest } = await start(visit, links, PHONE);
  await expect(host.getByRole('list', { name: 'About this draft' })).toContainText(
    /Private.*Refereed.*1 option left out/,
  );
  await expectAccessible(host);
  await choose(host, 'Pick', 'Arena');
  await choose(guest, 'Pick', 'Nomad');
  await button(guest, 'Log').click();
  await expect(guest.getByText('Left out of this draft: Oasis.')).toBeVisible();
  await expectAccessible(guest);
  await press(guest, 'Escape');
  await choose(guest, 'Snipe', 'Arena');
  await expect(slots(host, 'Host', 'Picks')).toContainText(['Sniped']);
  await expect(button(host, 'Replay')).toBeVisible();
  await expectAccessible(host);
});

test('a captain who goes offline mid-turn keeps the seat, the selection and the time left', async ({
  request,
  visit,
}) => {
  const links = await orderDraft(request, maps('host pick', 'guest pick'), { clock: { turnSeconds: 90 } });
  const { host, guest } = await start(visit, links);
  await host.getByRole('radio', { name: 'Arena' }).check();
  await expect(guest.getByRole('timer')).not.toHaveText(/90|89/);
  await host.context().setOffline(true);
  await expect(status(guest)).toContainText('Waiting for Lions to return');
  await expect(host.getByText('The connection is lost')).toBeVisible();
  await expect(button(host, 'Pick Arena')).toBeDisabled();
  const left = await guest.getByRole('timer').innerText();
  await expectAccessible(host);
  await expect(guest.getByRole('timer')).toHaveText(left);

  await host.context().setOffline(false);
  await expect(status(guest)).toContainText('Lions to choose');
  const resumed = Number(await guest.getByRole('timer').innerText());
  expect(resumed).toBeLessThanOrEqual(Number(left));
  expect(resumed).toBeGreaterThan(Number(left) - 10);
  await button(host, 'Pick Arena').click();
  await expect(slots(guest, 'Host', 'Picks')).toHaveText(['Arena']);
});

test('a ban is lost once the reserve is spent, and its selection does not outlive it', async ({ request, visit }) => {
  const clock = { turnSeconds: 5, reserveSeconds: 3, onTimeout: 'lose-ban' } as const;
  const links = await orderDraft(request, maps('host ban', 'none pause', 'host pick'), { clock });
  const [host, guest] = await Promise.all([sit(visit, links.host), sit(visit, links.guest)]);
  await host.getByRole('radio', { name: 'Arena' }).check();
  await readyUp(host, guest);
  await expect(status(host)).toContainText('If time runs out, the ban is lost');
  await expect(host.getByRole('timer', { name: 'Reserve left' })).toBeVisible();
  await expect(slots(guest, 'Host', 'Bans')).toHaveText(['Lost']);
  await expect(guest.locator('#player-host')).toContainText('Reserve 0 s');
  await expect(guest.locator('#player-guest')).toContainText('Reserve 3 s');
  await expect(host.getByRole('radio', { name: 'Arena' })).not.toBeChecked();
});

test('a captain adds a second device, which sees their hidden pick and plays on', async ({ request, visit }) => {
  const links = await orderDraft(request, maps('host pick hidden', 'host pick', 'guest pick', 'none reveal-all'));
  const { host, guest } = await start(visit, links);
  await choose(host, 'Pick', 'Arena');
  await button(host, 'My seat').click();
  await button(host, 'Add another device').click();
  await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expectAccessible(host);
  const link = await host.getByLabel('Link for the other device').first().inputValue();

  const { page: phone } = await visit(link, PHONE);
  await button(phone, 'Use this device').click();
  await expect(slots(phone, 'Host', 'Picks').first()).toHaveText('Arena');
  await expect(phone).toHaveURL(/\?as=host$/);
  await expect(host.getByText('The other device has joined.')).toBeVisible();
  await expect(status(guest)).toContainText('Lions added a device.');
  await host.close();
  await choose(phone, 'Pick', 'Nomad');
  await expect(slots(guest, 'Host', 'Picks')).toHaveText(['Hidden', 'Nomad']);

  await guest.goto(link);
  await button(guest, 'Use this device').click();
  await expect(guest.getByText('That invitation has already been used')).toBeVisible();
});

test('a visitor who loses the race for a seat is told', async ({ request, visit }) => {
  const id = await openDraft(request, maps('host pick'));
  const [{ page: slow }, { page: quick }, { page: linked }] = await Promise.all([
    visit(`/draft/${id}`),
    visit(`/draft/${id}`),
    visit(`/draft/${id}?as=host`),
  ]);
  await slow.getByLabel('Your name').fill('Still typ');
  await expect(linked.getByLabel('Your name')).toBeVisible();
  await button(quick, 'Draw a name from history').click();
  await button(quick, 'Take the host’s seat').click();
  await expect(linked.getByText('Someone else has taken the host’s seat, so you are watching.')).toBeVisible();
  await expect(button(slow, 'The host’s seat is taken')).toBeDisabled();
  await expectAccessible(slow);

  await linked.goto(await quick.getByRole('textbox', { name: 'Guest’s link' }).inputValue());
  await takeSeat(linked, 'Eagles');
  await expect(slow.getByText('Both seats have just been taken, so you are watching.')).toBeVisible();
});

test('a new name is shown to all and remembered, so that ?as=guest seats its bearer unasked', async ({
  request,
  visit,
}) => {
  const { page } = await visit(`/draft/${await openDraft(request, maps('host pick'))}?as=host`);
  await takeSeat(page, 'Lions');
  await button(page, 'My seat').click();
  await page.getByLabel('Your name').fill('Tigers');
  await button(page, 'Rename').click();
  await expect(page.getByRole('heading', { name: 'Tigers You' })).toBeVisible();
  await page.goto(`/draft/${await openDraft(request, maps('host pick'))}?as=guest&flipped=true`);
  await expect(page.locator('#player-guest').getByRole('heading', { name: 'Tigers You' })).toBeVisible();
  await expect(page).toHaveURL(/as=guest&flipped=true$/);
});

test('a signed-in captain finds the draft among theirs on another device', async ({ page, request, visit }) => {
  await signUp(page);
  const links = await orderDraft(request, maps('host pick'), { hostName: 'Far travellers' });
  await page.goto(links.host);
  await button(page, /^Take the/).click();
  const { page: other } = await visit('/');
  await other.context().addCookies(await page.context().cookies());
  await expect(async () => {
    await other.goto('/drafts/mine');
    await expect(other.getByText('Far travellers')).toBeVisible({ timeout: 1000 });
  }).toPass();
});

test('practice seats its player at once, calls their turn by sound and title, and can undo', async ({ page }) => {
  const rules = maps('host pick', 'guest pick', 'host pick', 'guest pick', 'host pick');
  const links = await orderDraft(page.request, rules, {
    practiceAs: 'host',
    hostName: undefined,
    guestName: undefined,
  });
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => Number(sessionStorage.notes ?? 0));
  // The set-up form leaves the referee's key in the browser, as opening its link does.
  await page.goto(links.referee);
  await expect(page).toHaveURL(/as=referee$/);
  await page.goto(links.host);
  await expect(page).toHaveTitle(/^▶ Your turn/);
  await page.getByRole('radio', { name: 'Arena' }).check();
  const before = await notes();
  await button(page, 'Pick Arena').click();
  await expect.poll(notes).toBeGreaterThan(before);
  await expect(page.locator('#player-guest')).toContainText('Bot');
  await expectAccessible(page);

  await button(page, 'Sound on my turn').click();
  const muted = await notes();
  await button(page, 'Undo my last choice').click();
  await expect(slots(page, 'Guest', 'Picks')).toHaveText(['Turn 2', 'Turn 4']);
  await choose(page, 'Pick', 'Nomad');
  await expect(slots(page, 'Guest', 'Picks').first()).not.toHaveText('Turn 2');
  await expect(status(page)).toContainText('Your turn');
  expect(await notes()).toBe(muted);
  await button(page, 'Pause').click();
  await expect(page).not.toHaveTitle(/Your turn/);
});
