import { expect } from '@playwright/test';
import { choose, readyUp, slots, status, test } from './support/draft';
import { button, expectAccessible, maps, orderDraft, sit, start } from './support/room';

test('a referee’s undo warns of a reveal, leaves the draft paused, and shows in everyone’s log', async ({
  request,
  visit,
}) => {
  const links = await orderDraft(request, maps('host pick hidden', 'none reveal-all', 'guest pick', 'host pick'));
  const [{ host, guest }, { page: referee }] = await Promise.all([start(visit, links), visit(links.referee)]);
  await choose(host, 'Pick', 'Arena');
  await choose(guest, 'Pick', 'Nomad');
  await expect(referee).toHaveURL(/\?as=referee$/);
  await referee.reload();

  await button(referee, 'Undo').click();
  await expect(referee.getByRole('list', { name: 'Turns to be undone' })).toHaveText('Turn 3. Pick for Eagles: Nomad');
  await expect(referee.getByText('This crosses a reveal')).toBeHidden();
  await button(referee, 'Undo 1 turn').click();
  await expect(status(guest)).toContainText(/Paused by the referee.*The referee undid turn 3\./);
  await expect(slots(host, 'Guest', 'Picks')).toHaveText(['Turn 3']);
  await expectAccessible(guest, referee);

  await button(referee, 'Undo').click();
  await expect(referee.getByText('This crosses a reveal')).toBeVisible();
  await expectAccessible(referee);
  await button(referee, 'Undo 2 turns anyway').click();
  await button(referee, 'Resume').click();
  await choose(host, 'Pick', 'Islands');
  await button(referee, 'Choose for Eagles').click();
  await choose(referee, 'Pick', 'Arena');
  await expect(slots(host, 'Guest', 'Picks').getByRole('img', { name: 'Entered by the referee' })).toBeVisible();

  await button(guest, 'Log').click();
  await expect(guest.getByRole('region', { name: 'Log' }).getByRole('listitem')).toContainText([
    'The referee entered the choice of turn 3.',
    'The referee set the draft running.',
    'The referee undid 2 turns, back to turn 1.Taken back: Arena',
    'The referee undid turn 3.Taken back: Nomad',
  ]);
});

test('a reissued seat shuts out its old device, and masks its hidden pick from the new one', async ({
  request,
  visit,
}) => {
  const links = await orderDraft(request, maps('host pick hidden', 'host pick', 'guest pick', 'none reveal-all'));
  const [{ host, guest }, { page: referee }] = await Promise.all([start(visit, links), visit(links.referee)]);
  await choose(host, 'Pick', 'Arena');
  await button(referee, 'Seats').click();
  await button(referee, 'New link for Lions').click();
  const link = await referee.getByRole('textbox', { name: 'New host’s link' }).inputValue();
  await expect(host.getByText('Your seat has been reissued')).toBeVisible();
  await expect(slots(host, 'Host', 'Picks').first()).toHaveText('Hidden');
  await expect(guest.locator('#player-host')).toContainText('New link sent');

  // The same browser may take it again, under a new token.
  const token = () => host.evaluate(() => Object.entries(localStorage).find(([key]) => key.includes(':seat:'))![1]);
  const revoked = await token();
  await host.goto(link);
  await button(host, /^Take the/).click();
  await readyUp(host);
  await choose(host, 'Pick', 'Nomad');
  await expect(slots(host, 'Host', 'Picks')).toHaveText(['Hidden', 'Nomad']);
  expect(await token()).not.toBe(revoked);
});

test('a referee starts without a captain, pauses, adds time and aborts; a mangled link gives no powers', async ({
  request,
  visit,
}) => {
  const rules = maps('host pick hidden', 'guest pick', 'none reveal-all');
  const links = await orderDraft(request, rules, { clock: { turnSeconds: 60 } });
  const [host, { page: referee }] = await Promise.all([sit(visit, links.host), visit(links.referee.slice(0, -3))]);
  await expect(referee.getByText('Only a referee can do that')).toBeVisible();
  await expect(button(referee, 'Start')).toBeHidden();
  await referee.goto(links.referee);

  await button(referee, 'Start').click();
  await expect(referee.getByText('Nobody is here for Eagles.')).toBeVisible();
  await button(referee, 'Go on anyway').click();
  await choose(host, 'Pick', 'Arena');
  await button(referee, 'Pause').click();
  await button(referee, 'Add time').click();
  await referee.getByLabel('Seconds', { exact: true }).fill('120');
  await referee.keyboard.press('Enter');
  await expect(host.getByRole('timer')).toHaveText(/^(2:[45]\d|3:0\d)$/);

  await button(referee, 'Abort').click();
  await referee.getByLabel('Reason').fill('<i>No show</i>');
  await button(referee, 'Abort the draft').click();
  await expect(status(host)).toHaveText('Draft abortedReason: <i>No show</i>');
  await expect(slots(referee, 'Host', 'Picks')).toHaveText(['Hidden']);
  await expect(button(referee, 'Undo')).toBeHidden();
  await expectAccessible(referee);
});
