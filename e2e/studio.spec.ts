import { randomBytes } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { signUpUnseen } from './support/account';
import { choose, createDraft, readyUp, slots, takeSeat, test } from './support/draft';
import { addTurns, button, pictureFile, savePreset, stored } from './support/presets';

const uploaded = (page: Page) => page.locator('img[src^="/api/pictures/"]').first();

async function expectUploadedPicture(page: Page) {
  await uploaded(page).scrollIntoViewIfNeeded();
  await expect(uploaded(page)).toHaveJSProperty('naturalWidth', 512);
}

test('a Bo5 format is built and edited, then found, forked and drafted by another; its first draft is unchanged', async ({
  page: author,
  visit,
}) => {
  const word = `cup${randomBytes(4).toString('hex')}x`;
  await signUpUnseen(author);
  await author.goto('/preset/create#custom');
  await author.getByLabel('Preset name').fill(`Bo5 ${word}`);
  await author.getByRole('radio', { name: 'Public' }).check();
  await author.getByLabel('New options').fill('Arabia, Arena, Islands, Nomad, Hideout, Oasis, Acropolis, My Lake');
  await button(author, 'Add options').click();
  await button(author, 'Edit My Lake').click();
  await author.getByLabel('Upload a picture').setInputFiles(await pictureFile('screenshot.png'));
  await expectUploadedPicture(author);
  await addTurns(author, 'Blind picks and reveal', 'ABBA picks', 'guest snipe');
  await expect(button(author, 'Never gets stuck')).toBeVisible();
  const id = await savePreset(author);
  const first = await stored(author, id);
  expect(first.turns.slice(0, 2)).toMatchObject([{ hidden: true, parallel: true }, { hidden: true }]);

  const firstDraft = `/api/v1/drafts/${new URL((await createDraft(author)).audience).pathname.split('/').at(-1)}`;
  const before = await (await author.request.get(firstDraft)).json();
  expect([before.presetVersion, before.preset.pools[0].options.length, before.preset.turns.at(-1).owner]).toEqual([
    1,
    8,
    'guest',
  ]);

  await author.goto(`/preset/${id}/edit`);
  await button(author, 'Remove Oasis').click();
  await button(author, 'Swap sides').click();
  await savePreset(author);
  const second = await stored(author, id);
  expect([second.draftOptions.length, second.turns.at(-1).player]).toEqual([7, 'HOST']);

  const { page: host } = await visit('about:blank');
  await signUpUnseen(host);
  await host.goto(`/presets?q=${word}`);
  await host.getByRole('link', { name: `Bo5 ${word}` }).click();
  await host.getByRole('link', { name: 'Fork' }).click();
  await expect(button(host, 'Edit My Lake')).toBeEnabled();
  const forkId = await savePreset(host);
  await expect(host.getByText(`Forked from Bo5 ${word}`)).toBeVisible();
  expect(await stored(host, forkId)).toEqual({ ...second, name: `Bo5 ${word} (copy)`, presetId: forkId });

  const links = await createDraft(host);
  await host.goto(links.host);
  const { page: guest } = await visit(links.guest);
  await takeSeat(host, 'Hera');
  await takeSeat(guest, 'Liereyy');
  await readyUp(host, guest);
  await expectUploadedPicture(guest);
  await choose(host, 'Pick', 'My Lake');
  await choose(guest, 'Pick', 'Arabia');
  await choose(guest, 'Pick', 'Arena');
  await choose(host, 'Pick', 'Islands');
  await choose(host, 'Pick', 'Nomad');
  await choose(guest, 'Pick', 'Hideout');
  await choose(host, 'Snipe', 'Arena');
  await expect(slots(guest, 'Host', 'Picks')).toContainText(['My Lake', 'Islands', 'Nomad']);
  await expect(slots(guest, 'Host', 'Snipes')).toContainText(['Arena']);

  expect(await (await author.request.get(firstDraft)).json()).toEqual({ ...before, now: expect.any(Number) });
});
