import { expect, onTestFinished, test, vi } from 'vitest';
import { createUser } from '@/lib/server/accounts/create-user';
import { createPreset } from '@/lib/server/presets/create-preset';
import { startSite } from '@/lib/server/testing/site-process';
import { testDatabase, testLocation } from '@/lib/server/testing/test-database';
import { STARTER_PRESETS } from '@/prisma/starter-presets';
import { runCli } from '../testing/run-cli';

function workOn(location: { dataDir: string; databaseUrl?: string }, publicUrl = '') {
  vi.stubEnv('DATA_DIR', location.dataDir);
  vi.stubEnv('DATABASE_URL', location.databaseUrl);
  vi.stubEnv('PUBLIC_URL', publicUrl);
  onTestFinished(() => void vi.unstubAllEnvs());
  return testDatabase(location);
}

test('the sample fills a running site, says that it is one in every name, and prints links that work', async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const db = await workOn(site, site.url);
  const { status, stdout, stderr } = runCli('sample');
  expect([status, stderr]).toEqual([0, '']);

  const links = stdout.match(/http\S+/g)!;
  expect(links).toHaveLength(6);
  for (const link of links) {
    const response = await fetch(link);
    expect([response.status, await response.text()], link).toEqual([200, expect.stringContaining('Sample ')]);
  }

  const tournaments = await db.tournament.findMany({ orderBy: { status: 'asc' } });
  expect(tournaments.map(({ status }) => status)).toEqual(['finished', 'running']);
  const drafts = await db.draft.findMany({ where: { finishedAt: { lte: new Date() } } });
  expect(drafts).toHaveLength(28);
  const named = [
    ...tournaments,
    ...(await db.user.findMany()),
    ...(await db.entrant.findMany()),
    ...(await db.preset.findMany({ where: { starter: false } })),
  ];
  const names = [...named.map(({ name }) => name), ...drafts.flatMap((draft) => [draft.hostName, draft.guestName])];
  expect(names.filter((name) => !name?.startsWith('Sample '))).toEqual([]);

  expect(runCli('sample').stderr).toMatch(/^The sample is for an empty site, .*tournaments and matches: 2\)\.\n$/);
}, 180_000);

test('a site with content of its own is refused, and left as it is', async () => {
  const db = await workOn(await testLocation());
  await createPreset(db, { preset: STARTER_PRESETS.bo1_maps! });
  expect(runCli('sample')).toMatchObject({
    status: 1,
    stderr: 'The sample is for an empty site, and this one has content (presets: 1).\n',
  });
  expect([await db.user.count(), await db.preset.count()]).toEqual([0, 1]);
});

test('the sample goes to no account that was not named for it', async () => {
  const db = await workOn(await testLocation());
  await createUser(db, { name: 'sample ORGANISER', password: 'wood food gold stone' });
  expect(runCli('sample').stderr).toBe('The account "Sample organiser" exists already. Name an owner with --owner.\n');
  expect(runCli('sample', '--owner', 'Nobody').stderr).toBe('There is no account "Nobody".\n');
  expect(await db.preset.count()).toBe(0);
});
