import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Agent } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { act, oldCaptains, oldClient, post } from '../sockets/testing/clients';
import { freePort, makeTempDir, PROJECT_ROOT } from '../testing/machine';
import { hasPostgres, startPostgres } from '../testing/postgres';
import { startSite } from '../testing/site-process';

const NGINX = ['nginx', '/usr/sbin/nginx'].find((program) => spawnSync(program, ['-v']).status === 0);

/** Runs the configuration that we ship, with only its ports and its log's place changed. */
async function startNginx(nodeUrls: string[]) {
  const [dir, port] = [makeTempDir(), await freePort()];
  const log = join(dir, 'access.log');
  const site = readFileSync(join(PROJECT_ROOT, 'deploy/nginx.conf'), 'utf8')
    .replace(/127\.0\.0\.1:300(\d)/g, (_, n) => new URL(nodeUrls[n - 1]!).host)
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace('/var/log/nginx/town-center.log', log);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${dir}/${kind};`,
  );
  const whole = `daemon off; master_process off; pid ${dir}/pid; events {} http { access_log off; ${folders.join(' ')} ${site} }`;
  writeFileSync(join(dir, 'nginx.conf'), whole);
  const nginx = spawn(NGINX!, ['-e', join(dir, 'error.log'), '-c', join(dir, 'nginx.conf')], { stdio: 'inherit' });
  onTestFinished(async () => {
    if (nginx.kill()) await once(nginx, 'exit');
    rmSync(dir, { recursive: true });
  });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/api/connections`)).status, { timeout: 30_000 }).toBe(200);
  return { url, log, errors: join(dir, 'error.log') };
}

// Only Linux has more than one loopback address to be a client from.
test.skipIf(!NGINX || !hasPostgres || process.platform !== 'linux')(
  'behind nginx, polling clients stay on their nodes, WebSockets pass, and a dead node is routed round',
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.stop);
    const nodes = await Promise.all(
      [1, 2].map(() => startSite({ env: { DATABASE_URL: postgres.url, TRUST_PROXY: '1' } })),
    );
    for (const node of nodes) onTestFinished(node.stop);
    const { url, log, errors } = await startNginx(nodes.map((node) => node.url));

    const { draftId } = await post(`${url}/api/draft/new`, {
      preset: writePreset(preset(['host pick', 'guest pick'])),
    });
    const poller = (n: number) =>
      oldClient(url, draftId, { transports: ['polling'], agent: new Agent({ localAddress: `127.0.0.${n + 2}` }) });
    const pollers = Array.from({ length: 20 }, (_, n) => poller(n));
    await Promise.all(pollers.map((client) => client.nth('draft_state')));
    const { host } = await oldCaptains(url, draftId);
    await host.ask('act', act('HOST', 'pick', 'a'));
    for (const client of pollers) expect((await client.nth('playerEvent')).chosenOptionId).toBe('a');
    for (const node of nodes) expect(readFileSync(log, 'utf8')).toContain(new URL(node.url).host);
    expect(readFileSync(log, 'utf8')).not.toContain(draftId);

    await nodes[0]!.kill();
    const states = await Promise.all(pollers.map((_, n) => poller(n).nth('draft_state')));
    expect(states.map((state) => state.nextAction)).toEqual(pollers.map(() => 1));
    expect(readFileSync(errors, 'utf8')).not.toContain(draftId);
  },
  180_000,
);
