import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { freePort, PROJECT_ROOT } from './machine';
import { createLocation } from './test-location';

export { makeTempDir, PROJECT_ROOT } from './machine';

/**
 * The built site in a process of its own, with an empty database unless `env` names another. `npm test` builds it
 * first. An empty `DATABASE_URL` asks for SQLite, whatever the other tests run on.
 */
export async function startSite({
  env: given = {},
  onLog,
}: { env?: Record<string, string>; onLog?: (text: string) => void } = {}) {
  const location = await createLocation('DATABASE_URL' in given ? { server: '' } : {});
  const settings = {
    PORT: `${await freePort()}`,
    HOST: '127.0.0.1',
    DATA_DIR: location.dataDir,
    PUBLIC_URL: '',
    DATABASE_URL: location.databaseUrl ?? '',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'warn',
    ...given,
  };
  const env = { ...process.env, ...settings };

  async function launch() {
    const started = spawn(process.execPath, ['dist/cli.js', 'serve'], {
      cwd: PROJECT_ROOT,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    started.stderr.setEncoding('utf8').on('data', onLog ?? ((text) => process.stderr.write(text)));
    await new Promise((ready, fail) => {
      started.stdout.on('data', (text) => `${text}`.includes('is running') && ready(null));
      started.once('exit', (code) => fail(new Error(`The site exited with code ${code}`)));
    });
    return started;
  }
  let child = await launch().catch(async (error) => {
    await location.remove();
    throw error;
  });

  /** Sends a signal that ends it, and gives the exit code. */
  async function kill(signal: NodeJS.Signals = 'SIGKILL') {
    if (child.kill(signal)) await once(child, 'exit');
    return child.exitCode;
  }
  return {
    url: `http://127.0.0.1:${settings.PORT}`,
    dataDir: settings.DATA_DIR,
    databaseUrl: settings.DATABASE_URL || undefined,
    /** The environment in which a command works on this site's data. */
    env,
    get pid() {
      return child.pid!;
    },
    kill,
    /** Starts it again on the same port and data. */
    async relaunch() {
      child = await launch();
    },
    async stop() {
      await kill();
      await location.remove();
    },
  };
}
