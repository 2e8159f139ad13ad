import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { makeTempDir, PROJECT_ROOT } from '@/lib/server/testing/machine';
import { buildDownload } from '@/lib/tetris/install/download';
import { signUp } from '../support/account';
import { choose, createDraft, readyUp, slots, status, takeSeat, test as base, type Visitor } from '../support/draft';
import { addTurns, savePreset } from '../support/presets';
import { saveWith } from '../support/tetris';
import { installAndServe, listing, run } from './installed-site';

const { version } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));

/** Each gives what to hand to `npm install`. */
const SOURCES = {
  async 'the tarball'(scratch: string) {
    await run(PROJECT_ROOT, 'npm', 'pack', '--pack-destination', scratch);
    return join(scratch, `town-center-${version}.tgz`);
  },
  async 'the last commit, by its git URL'() {
    return `git+${pathToFileURL(PROJECT_ROOT)}#${await run(PROJECT_ROOT, 'git', 'rev-parse', 'HEAD')}`;
  },
};

const test = base.extend<{ source: keyof typeof SOURCES; site: Awaited<ReturnType<typeof installAndServe>> }>({
  source: ['the tarball', { option: true }],
  site: async ({ source }, use) => {
    const scratch = makeTempDir();
    try {
      const site = await installAndServe(await SOURCES[source](scratch), join(scratch, 'my site'));
      await use(site);
      await site.stop();
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  },
  baseURL: ({ site }, use) => use(site.url),
});

for (const source of Object.keys(SOURCES) as (keyof typeof SOURCES)[]) {
  test.describe(source, () => {
    test.use({ source });

    test('installs in an empty folder and serves the site', async ({ site, page, visit }) => {
      const { home, command, folder, asInstalled } = site;
      const own = Object.keys(asInstalled).filter((path) => !path.startsWith('node_modules'));
      const files = own.filter((path) => statSync(join(folder, path)).isFile());
      expect(own.filter((path) => /\.(test|spec)\.|testing|\.map$|(^|\/)\.?cache(\/|$)/.test(path))).toEqual([]);
      const builtIn = [`${PROJECT_ROOT}/`, `${PROJECT_ROOT}"`, 'git-clone'];
      const namesBuilder = (path: string) => builtIn.some((text) => readFileSync(join(folder, path)).includes(text));
      // Next notes there where it built. That cannot matter: git's clone is gone by now.
      expect(files.filter(namesBuilder)).toEqual(['.next/required-server-files.json']);
      expect(await run(home, command, '--version')).toBe(version);
      expect(await run(home, command, '--help')).toContain('Usage: town-center');

      await signUpAndDraft(page, visit);
      await downloadTetris(page);
      for (const path of ['/icon.svg', '/api/v1/openapi.json', '/readyz']) {
        expect((await page.request.get(path)).status(), path).toBe(200);
      }
      expect(await (await page.request.get('/metrics')).text()).toContain('route="/mods/tetris"');
      expect(await run(home, command, 'backup', 'site.backup')).toContain('Wrote');

      expect(await site.stop()).toEqual({ code: 0, log: '' });
      expect(existsSync(join(home, 'data/town-center.db'))).toBe(true);
      expect(listing(folder)).toEqual(asInstalled);
    });
  });
}

async function signUpAndDraft(page: Page, visit: (url: string) => Promise<Visitor>) {
  await signUp(page);
  await page.goto('/preset/create');
  await page.getByLabel('Preset name').fill('Opening night');
  await addTurns(page, 'host ban', 'hidden pair: pick', 'server reveal all');
  await savePreset(page);

  const links = await createDraft(page);
  const [{ page: host }, { page: guest }] = [await visit(links.host), await visit(links.guest)];
  await takeSeat(host, 'Lions');
  await takeSeat(guest, 'Eagles');
  await readyUp(host, guest);
  await choose(host, 'Ban', 'Franks');
  await choose(guest, 'Pick', 'Bohemians');
  await expect(slots(host, 'Guest', 'Picks')).toHaveText(['Hidden']);
  await choose(host, 'Pick', 'Tatars');
  await expect(status(page)).toContainText('Draft complete');

  // The server draws this with the fonts that it ships.
  await page.goto(links.audience);
  const preview = await page.request.get((await page.locator('meta[property="og:image"]').getAttribute('content'))!);
  expect(preview.headers()['content-type']).toBe('image/png');
}

async function downloadTetris(page: Page) {
  await page.goto('/mods/tetris');
  const built = buildDownload({}) as { bytes: Uint8Array };
  expect(Buffer.from((await saveWith(page, 'Download')).bytes).equals(built.bytes)).toBe(true);
  // The button may build it in the browser. This address always uses the server's worker.
  const link = await page.getByRole('link', { name: 'straight to the zip' }).getAttribute('href');
  expect((await (await page.request.get(link!)).body()).equals(built.bytes)).toBe(true);
}
