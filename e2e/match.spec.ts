import { expect } from '@playwright/test';
import { test } from './support/draft';
import { confirmGame, expectSound, linkOf, playAs, region } from './support/tournament';

test('two teams play a match without accounts, and a latecomer reveals it game by game', async ({ visit }) => {
  const { page: maker } = await visit('/tournaments');
  await maker.getByRole('link', { name: 'New match' }).click();
  await maker.getByLabel('Sides').selectOption({ label: 'Teams, 2v2' });
  await region(maker, 'First side').getByLabel('Team’s name').fill('<b>Wolves</b>');
  await region(maker, 'First side').getByLabel('Players').fill('Ann, Bo');
  await region(maker, 'Second side').getByLabel('Team’s name').fill('Ravens');
  for (const draft of ['Map draft', 'Civilisation draft'])
    await maker.getByLabel(draft).selectOption({ label: 'None' });
  await expectSound(maker);
  await maker.getByRole('button', { name: 'Create match' }).click();
  const [own, theirs] = [await linkOf(maker, '<b>Wolves</b>'), await linkOf(maker, 'Ravens')];

  // Opening a link, as a chat's preview does, does not spend it.
  const { page: late } = await visit(theirs);
  await expect(late.getByRole('button', { name: 'Play as Ravens' })).toBeEnabled();
  const { page: ravens } = await visit(theirs);
  await playAs(ravens, 'Ravens');
  await late.getByRole('button', { name: 'Play as Ravens' }).click();
  await expect(late.getByText('has been used or replaced')).toBeVisible();
  await maker.goto(own);
  await playAs(maker, '<b>Wolves</b>');

  await ravens.getByRole('button', { name: 'Add another device' }).click();
  const { page: phone } = await visit(await linkOf(ravens, 'Ravens'), { width: 390, height: 844 });
  await playAs(phone, 'Ravens');

  const desk = region(maker, 'Result of game 1');
  await desk.getByLabel('Map').selectOption({ label: 'Arabia' });
  await desk.getByLabel('Civilisations of Ravens', { exact: true }).selectOption({ label: 'Franks' });
  await desk.getByLabel('Civilisations of Ravens, number 2').selectOption({ label: 'Maya' });
  await desk.getByRole('radio', { name: 'Ravens' }).check();
  await desk.getByRole('button', { name: 'Report game 1' }).click();
  await confirmGame(phone, 1);
  await expect(region(ravens, 'Games')).toContainText(/Arabia.*Franks.*Maya.*Ravens won/);
  await region(maker, 'Result of game 2').getByRole('button', { name: 'Concede the match' }).click();
  await maker.getByRole('button', { name: 'Yes, do it' }).click();
  await expect(phone.getByText('<b>Wolves</b> forfeited, so Ravens won.').first()).toBeVisible();
  await expectSound(phone);

  const viewer = await visit(`${own.split('#')[0]}?spoilers=hide`);
  await expect(viewer.page.getByRole('link', { name: 'Reveal game 1' })).toBeVisible();
  await expect(viewer.page.getByRole('main')).not.toContainText(/won|Finished|Arabia/);
  await viewer.page.getByRole('link', { name: 'Reveal game 1' }).click();
  await expect(region(viewer.page, 'Games')).toContainText('Ravens won');
  await expect(viewer.page.getByRole('main')).not.toContainText('forfeited');
  await viewer.page.getByRole('link', { name: 'Reveal game 2' }).click();
  await expect(viewer.page.getByRole('main')).toContainText('forfeited');
});
