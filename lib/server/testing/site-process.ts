import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const PROJECT_ROOT = resolve(import.meta.dirname, '../../..');

export const makeTempDir = () => mkdtempSync(join(tmpdir(), 'town-center-'));

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as { port: number };
  await new Promise((done) => probe.close(done));
  return port;
}

/** The built site in a process of its own, with an empty database. `npm test` builds it first. */
export async function startSite() {
  const port = await freePort();
  const dataDir = makeTempDir();
  const env = {
    ...process.env,
    PORT: `${port}`,
    HOST: '127.0.0.1',
    DATA_DIR: dataDir,
    PUBLIC_URL: '',
    DATABASE_URL: '',
  };

  async function launch() {
    const started = spawn(process.execPath, ['dist/cli.js', 'serve'], {
      cwd: PROJECT_ROOT,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    await new Promise((ready, fail) => {
      started.stdout.on('data', (text) => `${text}`.includes('is running') && ready(null));
      started.once('exit', (code) => fail(new Error(`The site exited with code ${code}`)));
    });
    return started;
  }
  let child = await launch();

  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  }
  return {
    url: `http://127.0.0.1:${port}`,
    dataDir,
    kill,
    /** Starts it again on the same port and data. */
    async relaunch() {
      child = await launch();
    },
    async stop() {
      await kill();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
