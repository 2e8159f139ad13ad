import { once } from 'node:events';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, type APIRequestContext, type Locator } from '@playwright/test';
import sharp from 'sharp';
import { io } from 'socket.io-client';
import { readPresetFile } from '@/lib/captains-mode/read-preset-file';
import { makeTempDir, startSite } from '@/lib/server/testing/site-process';
import { test } from './support/test';

const HOSTILE = '"><script>alert(1)</script>';

const square = (side: number) =>
  sharp({ create: { width: side, height: side, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
const widthOf = (image: Locator) => image.evaluate((element: HTMLImageElement) => element.naturalWidth);

function option(id: string, url?: string) {
  return { id, name: id, imageUrls: url && { unit: url, emblem: url, animated_left: url, animated_right: url } };
}

async function newDraft(
  request: APIRequestContext,
  { options = [option('Franks'), option('Huns')], name = 'Cup', site = '', ...more }: Record<string, any> = {},
) {
  const turns = ['HOST', 'GUEST'].map((player) => ({
    player,
    executingPlayer: player,
    action: 'PICK',
    exclusivity: 'GLOBAL',
    hidden: false,
    parallel: false,
  }));
  const response = await request.post(`${site}/api/draft/new`, {
    data: { preset: { name, draftOptions: options, turns }, ...more },
  });
  const reply = await response.json();
  expect(reply).toMatchObject({ status: 'ok' });
  return reply.draftId as string;
}

async function finish(url: string, draftId: string, picks = { HOST: 'Franks', GUEST: 'Huns' }) {
  const seats = Object.entries(picks).map(([role, pick]) => ({
    role,
    pick,
    socket: io(url, { query: { draftId }, transports: ['websocket'], forceNew: true }),
  }));
  for (const { role, socket } of seats) await socket.emitWithAck('set_role', { role, name: `@${role}` });
  for (const { socket } of seats) await socket.emitWithAck('ready', {});
  for (const { role, pick, socket } of seats) {
    const act = { player: role, executingPlayer: role, actionType: 'pick', chosenOptionId: pick };
    expect(await socket.emitWithAck('act', act)).toMatchObject({ status: 'ok' });
  }
  for (const { socket } of seats) socket.disconnect();
}

test('B13: link previews escape names, and a request without a User-Agent gets the page', async ({
  request,
  baseURL,
  page,
}) => {
  const id = await newDraft(request, { name: `Cup ${HOSTILE}`, participants: { host: HOSTILE, guest: 'A & B' } });
  for (const bot of [
    'Mozilla/5.0 (compatible; Discordbot/2.0)',
    'discordbot',
    'facebookexternalhit/1.1',
    'TWITTERBOT',
  ]) {
    const html = await (await request.get(`/draft/${id}`, { headers: { 'User-Agent': bot } })).text();
    expect(html).not.toContain(HOSTILE);
    const tags = await page.evaluate((head) => {
      const metas = [...new DOMParser().parseFromString(head, 'text/html').querySelectorAll('meta')];
      return Object.fromEntries(metas.map((meta) => [meta.getAttribute('property') ?? meta.name, meta.content]));
    }, html.split('</head>')[0]!);
    expect(tags, bot).toMatchObject({
      'og:title': `${HOSTILE} vs A & B`,
      'og:description': `Cup ${HOSTILE} · Waiting for the captains`,
      'og:image': expect.stringContaining(`${baseURL}/draft/${id}/picture.png?`),
      'twitter:card': 'summary_large_image',
      'twitter:image': tags['og:image'],
    });
    const picture = await (await request.get(tags['og:image']!)).body();
    expect(await sharp(picture).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 });
  }

  const [bare] = await once(get(`${baseURL}/draft/${id}`), 'response');
  expect(bare.statusCode).toBe(200);
  expect(await text(bare)).toContain('A &amp; B');
  for (const path of ['', '/picture.png', '/export/town-center']) {
    expect((await request.get(`/draft/nOnE0${path}`, { headers: { 'User-Agent': 'Discordbot' } })).status()).toBe(404);
  }
});

test('a finished private draft is shared as a picture, as text and as JSON', async ({
  request,
  baseURL,
  page,
  context,
}) => {
  const id = await newDraft(request, { private: true });
  const waiting = await (await request.get(`/draft/${id}/picture.png`)).body();
  await finish(baseURL!, id);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/draft/${id}`);
  const share = page.getByRole('button', { name: 'Share', exact: true });
  // A click counts only once the page's script has taken over.
  await expect(async () => {
    await share.click();
    await expect(share).toHaveAttribute('aria-expanded', 'true', { timeout: 3000 });
  }).toPass();
  const save = async (name: string) => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name }).click()]);
    return readFileSync(await download.path());
  };

  const picture = await save('Save picture');
  expect(await sharp(picture).metadata()).toMatchObject({ format: 'png', width: 1200 });
  expect(picture.equals(waiting)).toBe(false);

  const old = `${await save('Captains Mode JSON')}`;
  expect(JSON.parse(old).events).toMatchObject([{ chosenOptionId: 'Franks' }, { chosenOptionId: 'Huns' }]);
  expect(readPresetFile(old, 'The export')).toMatchObject({ ok: true, preset: { name: 'Cup' } });
  expect(JSON.parse(`${await save('Full JSON')}`)).toMatchObject({
    viewer: 'spectator',
    proof: { seed: expect.any(String) },
  });

  await expect(async () => {
    await page.getByRole('button', { name: 'Copy for Discord' }).click();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('**@\u200bHOST**\nPick: Franks');
  }).toPass();

  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await page.getByRole('button', { name: 'Copy for Discord' }).click();
  await expect(page.getByRole('textbox', { name: /copy it from here/ })).toHaveValue(new RegExp(`/draft/${id}$`));
});

test('only browsers fetch an outside picture, without a referrer, and a broken one gives way to ours', async ({
  request,
  baseURL,
  page,
}) => {
  const asked: IncomingHttpHeaders[] = [];
  const png = await square(7);
  const host = createServer(({ url, headers }, response) => {
    asked.push(headers);
    response.writeHead(url === '/good.png' ? 200 : 404).end(url === '/good.png' ? png : '');
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  try {
    const outside = `http://127.0.0.1:${(host.address() as AddressInfo).port}`;
    const id = await newDraft(request, {
      options: [option('Good', `${outside}/good.png`), option('Gone', `${outside}/gone.png`)],
    });
    await finish(baseURL!, id, { HOST: 'Good', GUEST: 'Gone' });
    await expect(await request.get(`/draft/${id}/picture.png`)).toBeOK();
    expect(asked).toEqual([]);

    await page.goto(`/draft/${id}`);
    await expect.poll(() => widthOf(page.locator('img[src$="good.png"]:visible').first())).toBe(7);
    await expect.poll(() => widthOf(page.locator('img[src="/art/option?id=Gone"]:visible').first())).toBe(256);
    expect(asked.filter((headers) => headers.referer)).toEqual([]);
  } finally {
    host.close();
  }
});

test('a pack’s icon styles are chosen by link or by the switch, which is remembered', async ({ request, page }) => {
  const pack = makeTempDir();
  for (const [file, side] of Object.entries({ 'civs/franks.png': 11, 'civemblems/franks.png': 12 })) {
    mkdirSync(dirname(join(pack, file)));
    writeFileSync(join(pack, file), await square(side));
  }
  process.env.ART_DIR = pack;
  const site = await startSite().finally(() => delete process.env.ART_DIR);
  const shown = (id: string) => expect.poll(() => widthOf(page.locator(`img[src*="id=${id}&"]:visible`).first()));
  try {
    const draft = `${site.url}/draft/${await newDraft(request, { site: site.url })}`;
    await page.goto(`${draft}?iconStyle=emblems`);
    await shown('Franks').toBe(12);
    await shown('Huns').toBe(256);
    await page.goto(draft);
    await shown('Franks').toBe(11);

    await page.getByRole('button', { name: 'Display' }).click();
    await expect(page.getByRole('group', { name: 'Icons' }).getByRole('radio')).toHaveCount(2);
    await page.getByRole('radio', { name: 'Emblems' }).check();
    await shown('Franks').toBe(12);
    await page.reload();
    await shown('Franks').toBe(12);
  } finally {
    await site.stop();
    rmSync(pack, { recursive: true });
  }
});
