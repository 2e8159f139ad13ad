import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '@/lib/server/testing/machine';

/** What `npm run` and Playwright add, and any of the site's settings, must not reach the installed one. */
const OURS =
  /^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD$|FORCE_COLOR$|NODE_ENV$|DATA|PUBLIC_URL$|ART_DIR$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

export async function run(cwd: string, program: string, ...args: string[]) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout.trim();
}

/** Every path below a folder, with the time of its last change. */
export function listing(folder: string) {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(paths.map((path) => [path, lstatSync(join(folder, path)).mtimeMs]));
}

/** Runs the command with no arguments, as its owner would. */
async function serve(cwd: string, command: string) {
  const port = await freePort();
  const settings = { PORT: `${port}`, HOST: '127.0.0.1', LOG_LEVEL: 'warn', STEAM_SIGN_IN: 'off' };
  const child = spawn(command, [], { cwd, env: { ...env, ...settings }, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await new Promise((ready, fail) => {
    child.stdout.on('data', (text) => `${text}`.includes('is running') && ready(null));
    child.once('error', fail).once('close', () => fail(new Error(`The site did not start: ${log}`)));
  });
  return {
    url: `http://127.0.0.1:${port}`,
    async stop() {
      if (child.kill()) await once(child, 'close');
      return { code: child.exitCode, log };
    },
  };
}

export async function installAndServe(source: string, home: string) {
  mkdirSync(home);
  await run(home, 'npm', 'install', '--prefix', '.', source);
  const [folder, command] = [join(home, 'node_modules/town-center'), join(home, 'node_modules/.bin/town-center')];
  return { home, folder, command, asInstalled: listing(folder), ...(await serve(home, command)) };
}
