import { expect, onTestFinished, test, vi } from 'vitest';
import { startSite } from '@/lib/server/testing/site-process';
import { runCli } from '../testing/run-cli';

test('an alert added to a running site is served as Captains Mode does, with its HTML made harmless', async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  vi.stubEnv('DATA_DIR', site.dataDir);
  vi.stubEnv('DATABASE_URL', site.databaseUrl);
  onTestFinished(() => void vi.unstubAllEnvs());
  const text = '**Finals** <script>alert(1)</script> [x](javascript:alert(1))';
  const id = runCli('alert', 'add', text, '--tone', 'warning').stdout.trim();
  const content = '<p><strong>Finals</strong> &lt;script&gt;alert(1)&lt;/script&gt; <a href="">x</a></p>';
  expect(await (await fetch(`${site.url}/api/alerts`)).json()).toEqual([
    { class: 'warning', title: null, content, closable: false },
  ]);
  expect(await (await fetch(site.url)).text()).toContain(content);

  expect([runCli('alert', 'remove', id).status, runCli('alert', 'remove', id).stderr]).toEqual([
    0,
    `There is no alert "${id}".\n`,
  ]);
});
