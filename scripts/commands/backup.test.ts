import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { allRows, AWKWARD_TEXT, fillEveryTable } from '@/lib/server/backup/testing/rows';
import type { DatabaseLocation } from '@/lib/server/db/connection';
import { connectTo } from '@/lib/server/db/open-database';
import { act, oldCaptains, post } from '@/lib/server/sockets/testing/clients';
import { PROJECT_ROOT, startSite } from '@/lib/server/testing/site-process';
import { bothDatabases, scratchDir, testDatabase } from '@/lib/server/testing/test-database';

const { locate, available } = bothDatabases();
const OPTIONS = Array.from({ length: 8 }, (_, index) => `option${index}`);
const sideOf = (turn: number) => (turn % 2 === 0 ? 'host' : 'guest');
const turns = OPTIONS.map((_, turn) => `${sideOf(turn)} pick`);
const format = writePreset(preset(turns, OPTIONS.join(' ')));

const envOf = ({ dataDir, databaseUrl = '' }: DatabaseLocation) => ({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });

const cli = (location: DatabaseLocation, ...args: string[]) =>
  promisify(execFile)(process.execPath, [join(PROJECT_ROOT, 'dist/cli.js'), ...args], {
    env: { ...process.env, ...envOf(location) },
  });

test.skipIf(!available('postgresql')).each([
  ['sqlite', 'postgresql'],
  ['postgresql', 'sqlite'],
] as const)(
  'a backup of %s under load restores into %s with every row equal',
  async (from, to) => {
    const [source, busyCopy, quietCopy, dir] = [await locate(from), await locate(to), await locate(to), scratchDir()];
    const site = await startSite({ env: envOf(source) });
    onTestFinished(site.stop);
    const db = await testDatabase(source);
    await fillEveryTable(await connectTo(source));

    let busy = true;
    const finished: string[] = [];
    async function play() {
      while (busy) {
        const { draftId } = await post(`${site.url}/api/draft/new`, { preset: format });
        const captains = await oldCaptains(site.url, draftId);
        for (const [turn, option] of OPTIONS.entries()) {
          const reply = await captains[sideOf(turn)].ask('act', act(sideOf(turn).toUpperCase(), 'pick', option));
          expect(reply.status).toBe('ok');
        }
        finished.push(draftId);
      }
    }
    // Two tables that the backup reads far apart, changed together. Only a snapshot finds them in step.
    async function count() {
      for (let n = 0; busy; n++) {
        const bytes = Buffer.alloc(2000, n);
        await db.$transaction([
          db.apiToken.create({ data: { id: `n${n}`, hash: `n${n}`, name: '', userId: AWKWARD_TEXT } }),
          db.picture.create({ data: { hash: `n${n}`, bytes } }),
          db.user.create({ data: { id: `n${n}`, name: '', nameKey: `n${n}` } }),
        ]);
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    }
    const load = Promise.all([count(), ...Array.from({ length: 8 }, play)]);
    await vi.waitUntil(() => finished.length >= 8, { timeout: 60_000 });
    const before = [...finished];
    await cli(source, 'backup', join(dir, 'busy')).finally(() => (busy = false));
    await load;
    await site.kill('SIGTERM');
    const rows = await allRows(db);

    await cli(busyCopy, 'restore', join(dir, 'busy'));
    const copy = await testDatabase(busyCopy);
    const copied = await allRows(copy);
    expect(Object.keys(copied).filter((table) => copied[table]!.length === 0)).toEqual([]);
    expect(copied.User!.length).toBeLessThan(rows.User!.length);
    expect([copied.ApiToken!.length, copied.Picture!.length]).toEqual([copied.User!.length, copied.User!.length]);
    expect(await copy.draft.count({ where: { id: { in: before }, finishedAt: { not: null } } })).toBe(before.length);
    // Rows of these tables never change, so each must be in the source as it is in the copy.
    for (const table of ['DraftEntry', 'Picture', 'User', 'PresetContent', 'Secret']) {
      const originals = new Set(rows[table]);
      expect(copied[table]!.filter((row) => !originals.has(row))).toEqual([]);
    }

    await cli(source, 'backup', join(dir, 'quiet'));
    await cli(quietCopy, 'restore', join(dir, 'quiet'));
    expect(await allRows(await testDatabase(quietCopy))).toEqual(rows);
    await expect(cli(quietCopy, 'restore', join(dir, 'quiet'))).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The database holds data[^\n]*\n$/),
    });

    const moved = await startSite({ env: envOf(busyCopy) });
    onTestFinished(moved.stop);
    const draft = await (await fetch(`${moved.url}/api/draft/${before[0]}`)).json();
    expect(draft.events.map((event: any) => event.chosenOptionId)).toEqual(OPTIONS);
  },
  180_000,
);
