import { randomBytes } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { signUpUnseen } from './support/account';
import { choose, createDraft, readyUp, takeSeat, test } from './support/draft';
import { importPreset, savePreset } from './support/presets';

const freshWord = () => `cup${randomBytes(4).toString('hex')}x`;
const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const title = (page: Page) => page.getByRole('heading', { level: 1 });

/** Signs up, saves a preset with that description and visibility, and ends on its page. */
async function publish(page: Page, name: string, description: string, visibility: 'Public' | 'Private') {
  const author = await signUpUnseen(page);
  const id = await importPreset(page, { name: 'p.json', buffer: Buffer.from(JSON.stringify(oldPreset({ name }))) });
  await link(page, 'Details').click();
  await page.getByLabel('Description').fill(description);
  await page.getByLabel('Tags').fill('Bo1, Club Night');
  await page.getByRole('radio', { name: visibility }).check();
  await button(page, 'Save details').click();
  await expect(link(page, 'club night')).toBeVisible();
  return { id, author };
}

async function rename(page: Page, id: string, name: string) {
  await page.goto(`/preset/${id}/edit`);
  await page.getByLabel('Preset name').fill(name);
  await savePreset(page);
}

async function expectAccessibleOnPhone(page: Page) {
  await page.setViewportSize({ width: 390, height: 844 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), page.url()).toBe(390);
  expect((await new AxeBuilder({ page }).analyze()).violations, page.url()).toEqual([]);
  await page.setViewportSize({ width: 1440, height: 900 });
}

test('a preset is found, starred and forked; its versions keep their links; archiving unlists it', async ({
  page: owner,
  visit,
}) => {
  const word = freshWord();
  const { id, author } = await publish(owner, 'Fossé open', `For the <b>${word}</b>.`, 'Public');
  const permanent = new URL(await owner.getByLabel('Link to this preset', { exact: true }).inputValue()).pathname;

  const { page } = await visit('about:blank');
  await signUpUnseen(page);
  await page.goto('/presets');
  await page.getByRole('searchbox').fill(`FOSSE ${word}`);
  await button(page, 'Filter').click();
  await expect(page.getByText(`For the <b>${word}</b>.`)).toBeVisible();
  await expect(page.getByRole('heading', { level: 3 })).toHaveCount(1);
  await link(page, 'Bo7').click();
  await expect(page.getByText(/^Nothing matches/)).toBeVisible();
  await link(page, 'Bo1').click();
  await link(page, 'Fossé open').click();
  await button(page, 'Star 0').click();
  await expect(button(page, 'Star 1')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('/presets?shelf=starred');
  await expectAccessibleOnPhone(page);
  await link(page, 'Fossé open').click();

  await page.getByRole('link', { name: 'Fork' }).click();
  expect(await savePreset(page)).not.toBe(id);
  await expect(page.getByText(`Forked from Fossé open by ${author}`)).toBeVisible();

  await rename(owner, id, 'Fossé masters');
  await link(page, 'Fossé open').click();
  await expect(page).toHaveURL(permanent);
  await expect(title(page)).toHaveText('Fossé open');
  const nameAt = async (path: string) => (await (await page.request.get(`/api${path}`)).json()).name;
  expect([await nameAt(permanent), await nameAt(`/preset/${id}`)]).toEqual(['Fossé open', 'Fossé masters']);
  await link(page, 'See what changed').click();
  await expect(page.getByText('The name changed from “Fossé open” to “Fossé masters”.')).toBeVisible();
  await expectAccessibleOnPhone(page);

  await owner.goto(permanent);
  await link(owner, 'Edit from here').click();
  await expect(owner.getByLabel('Preset name')).toHaveValue('Fossé open');
  await savePreset(owner);
  await expect(owner.getByText('Version 3')).toBeVisible();

  await link(owner, 'Details').click();
  await button(owner, 'Archive this preset').click();
  await expect(button(owner, 'Restore')).toBeVisible();
  await expectAccessibleOnPhone(owner);
  await page.goto(`/presets?q=${word}`);
  await expect(page.getByText(/^Nothing matches/)).toBeVisible();
  await page.goto(`/preset/${id}/new`);
  await expect(page.getByText('This preset is archived.')).toBeVisible();
  await expect(button(page, 'Restore')).toBeHidden();

  await owner.goto('/presets?shelf=archived');
  await link(owner, 'Fossé open').click();
  await button(owner, 'Restore').click();
  await expect(button(owner, 'Restore')).toBeHidden();
  await page.goto(`/presets?q=${word}`);
  await expect(link(page, 'Fossé open')).toBeVisible();
});

test('a public draft of a private preset gives its owner rates, and nobody else the preset', async ({
  page: owner,
  visit,
}) => {
  const secret = freshWord();
  const { id } = await publish(owner, secret, secret, 'Private');
  await rename(owner, id, 'Shown in drafts');
  const links = await createDraft(owner);
  const [host, guest] = [await visit(links.host), await visit(links.guest)];
  await takeSeat(host.page, 'Hera');
  await takeSeat(guest.page, 'Liereyy');
  await readyUp(host.page, guest.page);
  await choose(host.page, 'Pick', 'a');
  await choose(guest.page, 'Pick', 'c');
  expect(host.received.join()).toContain('Shown in drafts');
  expect(host.received.join()).not.toContain(secret);

  await owner.goto(`/preset/${id}`);
  await expect(owner.getByRole('row', { name: /^a / })).toContainText('100% 1 of 1');
  await expect(owner.getByRole('row', { name: /^b / })).not.toContainText('100%');
  await expect(owner.getByRole('region', { name: 'Recent drafts' })).toContainText('Liereyy');
  await expectAccessibleOnPhone(owner);

  await signUpUnseen(guest.page);
  for (const code of [id, `${id}_v1`]) {
    const pages = ['', '/new', '/compare?from=1&to=2', '/export', '/details', '/edit'].map(
      (end) => `/preset/${code}${end}`,
    );
    for (const path of [...pages, `/preset/create?from=${code}`]) {
      expect((await owner.request.get(path)).status(), path).toBe(200);
    }
    for (const { request } of [host.page, guest.page]) {
      for (const path of [...pages, `/preset/create?from=${code}`, `/api/preset/${code}`]) {
        const response = await request.get(path);
        expect(response.status(), path).toBe(404);
        expect(await response.text(), path).not.toContain(secret);
      }
      for (const query of [`code=${code}`, 'tag=club+night&sort=new', 'shelf=mine', 'shelf=archived']) {
        const response = await request.get(`/presets?${query}`);
        expect(response.url()).not.toContain('/preset/');
        expect(await response.text(), query).not.toContain(secret);
      }
    }
  }
});
