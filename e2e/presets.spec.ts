import { readdirSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { oldPreset, oldTurn } from '@/lib/captains-mode/testing/old-presets';
import { hasSharedData, sharedPath } from '@/lib/testing/shared-data';
import { signUpUnseen } from './support/account';
import { buildPreset, button, choosePresetFile, importPreset, openTurn, savePreset, stored } from './support/presets';
import { test } from './support/test';

const fileOf = (json: object) => ({ name: 'preset.json', buffer: Buffer.from(JSON.stringify(json)) });

async function rename(page: Page, id: string, name: string) {
  await page.goto(`/preset/${id}/edit`);
  await page.getByLabel('Preset name').fill(name);
}

const imageUrls = { unit: 'https://example.org/u.png', emblem: '/e.png', animated_left: '', animated_right: '' };
const POOLED = {
  name: 'Maps and <b>civs</b>',
  pools: [
    { id: 'default', name: 'Civilisations', encodedCivilisations: '7f' },
    {
      id: 'pool-2',
      name: 'Maps',
      draftOptions: [
        { id: 'Fossé', category: '__proto__', imageUrls },
        { id: 'Sea', category: 'water' },
      ],
    },
  ],
  turns: [
    oldTurn('NONE', 'BAN', { exclusivity: 'EXCLUSIVE' }),
    oldTurn('HOST', 'PICK', { executingPlayer: 'GUEST', poolId: 'pool-2', categories: ['__proto__', 'water'] }),
    oldTurn('NONE', 'RESET_CL'),
  ],
  categoryLimits: JSON.parse('{"pick":{"__proto__":1},"ban":{}}'),
};

test('a preset is built and exported, and the editor is then empty again', async ({ page }) => {
  await signUpUnseen(page);
  const id = await buildPreset(page, 'Club night');
  await page.reload();
  await expect(page.getByRole('img', { name: /^Turn \d+:/ })).toHaveCount(10);
  await expect(
    page.getByText('Host snipes one of Guest’s picks, at the same time as Guest, hidden until revealed.'),
  ).toBeVisible();

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export JSON' }).click();
  const exported = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(exported).toMatchObject({ name: 'Club night', presetId: id, encodedCivilisations: '7e3e3fffffffefff' });

  await page.goto('/preset/create');
  await expect(page.getByLabel('Preset name')).toBeEnabled();
  await expect(page.getByLabel('Preset name')).toHaveValue('');
});

test('an imported preset keeps its warning, and an edit changes only what was edited', async ({ page }) => {
  await signUpUnseen(page);
  const id = await importPreset(page, fileOf(POOLED));
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Maps and <b>civs</b>');
  await expect(page.getByText('Turn 1 is an exclusive ban by nobody')).toBeVisible();
  const text = async () => (await page.request.get(`/api/preset/${id}`)).text();
  const before = await text();
  expect(before).toContain('"pick":{"__proto__":1}');
  expect(before).toContain(JSON.stringify(imageUrls));

  await rename(page, id, 'Renamed');
  await page.reload();
  await savePreset(page);
  await expect(page.getByText('Version 2')).toBeVisible();
  expect(await text()).toBe(before.replace(POOLED.name, 'Renamed'));
});

test('an import says what is wrong and keeps the text', async ({ page }) => {
  await signUpUnseen(page);
  await page.goto('/preset/import');
  const preview = page.getByRole('region', { name: 'Preview' });
  await choosePresetFile(page, { name: 'big.json', buffer: Buffer.alloc(1_100_000, ' ') });
  await expect(preview).toContainText('big.json has 1,100,000 bytes; the limit for a preset is 1 MB.');
  await choosePresetFile(page, { name: 'cut.json', buffer: Buffer.from('\uFEFF{\r\n"name": "Fossé",', 'utf16le') });
  await expect(preview).toContainText('cut.json is not valid JSON: at line 2');
  await expect(page.getByLabel('Or paste the JSON')).toHaveValue('{\n"name": "Fossé",');
  await page.getByLabel('Or paste the JSON').fill(JSON.stringify(oldPreset({ turns: [oldTurn('none', 'snipe')] })));
  await expect(preview).toContainText('Turn 1 snipes or steals for nobody');
  await expect(button(page, 'Save preset')).toBeHidden();
});

test('every real file imports, and is the same after a save from the editor (aoe2cm #97)', async ({ page }) => {
  test.skip(!hasSharedData, 'The real files are not here.');
  await signUpUnseen(page);
  for (const name of readdirSync(sharedPath('real')).filter((file) => file.endsWith('.json'))) {
    const buffer = readFileSync(sharedPath('real', name));
    const json = JSON.parse(buffer.toString());
    const id = await importPreset(page, { name, buffer });
    const imported = await stored(page, id);
    expect(imported.turns).toHaveLength((json.preset ?? json).turns.length);
    await rename(page, id, 'Edited');
    await savePreset(page);
    expect(await stored(page, id)).toEqual({ ...imported, name: 'Edited' });
  }
});

test('two tabs editing one preset lose nothing', async ({ page, context }) => {
  await signUpUnseen(page);
  const id = await importPreset(page, fileOf(oldPreset()));
  const other = await context.newPage();
  await rename(other, id, 'From the other tab');
  await rename(page, id, 'From this tab');
  await savePreset(page);

  await other.reload();
  await button(other, 'Save preset').click();
  await expect(other.getByText('Nothing has been overwritten.')).toBeVisible();
  expect((await stored(page, id)).name).toBe('From this tab');
  expect(await savePreset(other, 'Save mine as the newest version')).toBe(id);
  expect((await stored(page, id)).name).toBe('From the other tab');
});

test('somebody else can open and copy a preset, but not change it', async ({ page, context }) => {
  await signUpUnseen(page);
  const id = await importPreset(page, fileOf(oldPreset()));
  await rename(page, id, 'Taken over');
  await context.clearCookies();
  await button(page, 'Save preset').click();
  await expect(page.getByText('You have been signed out.')).toBeVisible();
  const stranger = await context.newPage();
  await signUpUnseen(stranger);
  await button(page, 'Save preset').click();
  await expect(page.getByText('This preset is not yours to change.')).toBeVisible();

  await stranger.goto('/presets?code=nope');
  await expect(stranger.getByText('No preset here has that code.')).toBeVisible();
  await stranger.getByLabel('Open by code or link').fill(page.url());
  await button(stranger, 'Open').click();
  await expect(stranger).toHaveURL(`/preset/${id}`);
  await stranger.goto(`/preset/${id}/edit`);
  await expect(stranger).toHaveURL(`/preset/${id}`);
  await stranger.getByRole('link', { name: 'Fork' }).click();
  expect((await stored(page, await savePreset(stranger))).name).toBe('Two picks (copy)');
  expect((await stored(page, id)).name).toBe('Two picks');
});

test('the pages fit a phone and pass the accessibility checks', async ({ page }) => {
  await signUpUnseen(page);
  const id = await importPreset(page, fileOf({ ...POOLED, name: 'W'.repeat(100) }));
  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of ['/presets', '/preset/bo5_civs', `/preset/${id}`, '/preset/import', `/preset/${id}/edit`]) {
    await page.goto(path);
    if (path.endsWith('edit')) await openTurn(page, 2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
    // The library's tests run axe on the list and on a preset's page.
    if (/import|edit/.test(path)) expect((await new AxeBuilder({ page }).analyze()).violations, path).toEqual([]);
  }
});

test.describe('the Captains Mode routes', () => {
  test('save a preset and give it back normalised, to any origin', async ({ request }) => {
    const saved = await request.post('/api/preset/new', {
      data: { preset: oldPreset({ presetId: 'mine', extra: 1 }) },
    });
    const { status, presetId } = await saved.json();
    expect([status, presetId]).toEqual(['ok', expect.stringMatching(/^[A-Za-z]{5}$/)]);
    const got = await request.get(`/api/preset/${presetId}`);
    expect(await got.json()).toMatchObject({ presetId, categoryLimits: { pick: {}, ban: {} } });

    const list = await request.get('/api/preset/list');
    expect(await list.json()).toContainEqual({ id: 'blind_pick', name: 'Quick blind pick, 1v1' });
    const unknown = await request.get('/api/preset/nope');
    const preflight = await request.fetch('/api/preset/new', { method: 'OPTIONS' });
    const responses = [saved, got, list, unknown, preflight];
    expect(
      responses.map((response) => `${response.status()} ${response.headers()['access-control-allow-origin']}`),
    ).toEqual(['200 *', '200 *', '200 *', '404 *', '204 *']);
  });

  test('refuse a bad request with its cause', async ({ request, baseURL }) => {
    const post = async (data: object | Buffer) => {
      const response = await request.post('/api/preset/new', { data });
      return { http: response.status(), ...(await response.json()) };
    };
    expect(await post({})).toMatchObject({ http: 200, status: 'error', validationErrors: ['VLD_900'] });
    expect(await post({ preset: oldPreset({ turns: [] }) })).toMatchObject({
      validationErrors: ['VLD_908', 'VLD_917'],
    });
    expect(await post({ preset: oldPreset({ turns: [oldTurn('host', 'PICK')] }) })).toMatchObject({
      problems: [{ message: expect.stringContaining('turns[0].player') }],
    });
    expect(await post(Buffer.from('{"preset":'))).toMatchObject({
      http: 400,
      message: expect.stringContaining('ends too early'),
    });

    const tooLarge = { http: 413, message: expect.stringContaining('1 MB') };
    const body = Buffer.alloc(1_100_000, ' ');
    expect(await post(body)).toMatchObject(tooLarge);
    const withoutLength = { method: 'POST', body: new Blob([body]).stream(), duplex: 'half' };
    const streamed = await fetch(`${baseURL}/api/preset/new`, withoutLength);
    expect({ http: streamed.status, ...(await streamed.json()) }).toMatchObject(tooLarge);
  });
});
