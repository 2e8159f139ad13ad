import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { oldDraft } from '@/lib/captains-mode/testing/old-drafts';
import { oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { allRows } from '@/lib/server/backup/testing/rows';
import type { DatabaseLocation } from '@/lib/server/db/connection';
import { writeFiles, writeLargeSite } from '@/lib/server/import/testing/old-site';
import { act, oldCaptains, oldClient, post } from '@/lib/server/sockets/testing/clients';
import { PROJECT_ROOT, startSite } from '@/lib/server/testing/site-process';
import { bothDatabases, scratchDir, testDatabase, testLocation } from '@/lib/server/testing/test-database';
import { hasSharedData, readSharedJson, sharedPath } from '@/lib/testing/shared-data';

const { locate, available } = bothDatabases();

const envOf = ({ dataDir, databaseUrl = '' }: DatabaseLocation) => ({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl });

function startImport(location: DatabaseLocation, dir: string, cwd?: string) {
  const env = { ...process.env, ...envOf(location) };
  return spawn(process.execPath, [join(PROJECT_ROOT, 'dist/cli.js'), 'import', dir], { env, cwd });
}

async function runImport(location: DatabaseLocation, dir: string, cwd?: string) {
  const child = startImport(location, dir, cwd);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { stdout, stderr, status };
}

test('the report goes to standard output, progress to standard error, and a refused file fails the run', async () => {
  const dir = writeFiles(scratchDir(), { 'presets/good.json': oldPreset(), 'presets/bad.json': '' });
  const location = await testLocation();
  const destination = location.databaseUrl ? 'the database at DATABASE_URL' : join(location.dataDir, 'town-center.db');
  expect(await runImport(location, dir)).toEqual({
    status: 1,
    stderr: `Importing into ${destination}\nPresets: 2 read so far\n`,
    stdout: `Refused presets/bad.json: It is empty.
Presets: 1 added, 0 already here, 1 refused.
Drafts: 0 added, 0 already here, 0 refused.
Featured presets: 0 added, 0 already here, 0 refused.
Alerts: 0 added, 0 already here, 0 refused.
`,
  });
});

test("typed in the old site's folder, it makes no database among the old drafts", async () => {
  const dir = writeFiles(scratchDir(), { 'data/current/AbCdE.json': oldDraft() });
  const { status, stderr } = await runImport({ dataDir: '' }, '.', dir);
  expect([status, stderr]).toEqual([1, expect.stringContaining("holds the old site's drafts. Set DATA_DIR")]);
  expect(readdirSync(join(dir, 'data'))).toEqual(['current']);
});

for (const dialect of ['sqlite', 'postgresql'] as const) {
  test.skipIf(!available(dialect))(
    `on ${dialect}, an import that is killed is completed by the next, while drafts are played`,
    async () => {
      const [location, dir] = [await locate(dialect), writeLargeSite(scratchDir(), { presets: 4, drafts: 1000 })];
      const site = await startSite({ env: envOf(location) });
      onTestFinished(site.stop);
      const db = await testDatabase(location);

      const doomed = startImport(location, dir);
      doomed.stderr.on('data', (line) => `${line}`.includes('Drafts') && doomed.kill('SIGKILL'));
      await once(doomed, 'exit');
      expect(await db.draft.count()).toBeGreaterThan(0);

      let [busy, played] = [true, 0];
      const importing = runImport(location, dir).finally(() => (busy = false));
      for (; busy; played++) {
        const { draftId } = await post(`${site.url}/api/draft/new`, { preset: oldPreset() });
        const { host, guest } = await oldCaptains(site.url, draftId);
        expect((await host.ask('act', act('HOST', 'pick', 'a'))).status).toBe('ok');
        expect((await guest.ask('act', act('GUEST', 'pick', 'b'))).status).toBe('ok');
      }
      expect((await importing).status).toBe(0);
      expect(await db.draft.count({ where: { finishedAt: { not: null }, entries: { some: {} } } })).toBe(1000 + played);
      const presets = await db.preset.findMany({ where: { starter: false } });
      expect(presets.map(({ draftCount }) => draftCount)).toEqual([250, 250, 250, 250]);
    },
    180_000,
  );
}

/** An event of 2020 as the old API gives today's. */
function modern({ civilisation, ...event }: any) {
  if (!civilisation) return event;
  const choice = { chosenOptionId: civilisation.name, isRandomlyChosen: civilisation.isRandomlyChosenCiv };
  return { executingPlayer: event.player, ...event, ...choice };
}

/** A sole pool is served flat. */
function flat({ pools, turns, ...preset }: any) {
  const { id, name, ...options } = pools?.[0] ?? {};
  return { ...preset, ...options, turns: turns.map(({ poolId, ...turn }: any) => turn) };
}

test.skipIf(!hasSharedData)(
  'real drafts are served as their files have them, and a second import changes no row',
  async () => {
    const names = readdirSync(sharedPath('real')).filter((name) => name.startsWith('draft-'));
    const drafts = names.map((name, index) => ({
      id: `real${'ABCDEFGHIJ'[index]}`,
      file: readSharedJson('real', name),
    }));
    const files: Record<string, any> = {};
    for (const [index, { id, file }] of drafts.entries()) {
      files[`data/${index % 2 ? 'current' : 'archive'}/${id}.json`] = file;
      if (file.preset.presetId) files[`presets/${file.preset.presetId}.json`] = file.preset;
    }
    files['presets/simple.json'] = readSharedJson('real', 'preset-simple.json');
    const dir = writeFiles(scratchDir(), files);
    const site = await startSite();
    onTestFinished(site.stop);
    const get = async (path: string) => (await fetch(site.url + path)).json();
    expect((await runImport(site, dir)).stdout).toMatch(/^Presets: 6 added.*\nDrafts: 7 added/);

    for (const { id, file } of drafts) {
      const { preset, events, startTimestamp, ...rest } = file;
      const served = await get(`/api/draft/${id}`);
      expect(served).toMatchObject({ ...rest, preset: flat(preset) });
      expect(served.events).toEqual(events.map(modern));
      expect(await oldClient(site.url, id).nth('replay')).toEqual(served);

      const view = await get(`/api/v1/drafts/${id}`);
      expect(view.events.map(({ turn, option, offset }: any) => [preset.turns[turn].player, option, offset])).toEqual(
        events.map(modern).map(({ player, chosenOptionId, offset }: any) => [player, chosenOptionId, offset]),
      );
      expect((await fetch(`${site.url}/draft/${id}`)).status).toBe(200);
      if (!preset.presetId) continue;
      expect(await get(`/api/preset/${preset.presetId}`)).toMatchObject(flat(files[`presets/${preset.presetId}.json`]));
      expect(await get(`/api/preset/${preset.presetId}/drafts`)).toMatchObject([{ draftId: id, host: rest.nameHost }]);
    }

    await site.kill('SIGTERM');
    const db = await testDatabase(site);
    const before = await allRows(db);
    expect((await runImport(site, dir)).stdout).toContain('Drafts: 0 added, 7 already here, 0 refused.');
    expect(await allRows(db)).toEqual(before);
  },
  120_000,
);
