import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { freePort, makeTempDir, PROJECT_ROOT } from './machine';

const DEBIAN = '/usr/lib/postgresql';
const debianVersions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
const bin = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...debianVersions.map((version) => join(DEBIAN, version, 'bin')),
  join(PROJECT_ROOT, '.cache/postgresql/bin'),
].find((folder) => ['initdb', 'pg_ctl', 'postgres'].every((program) => existsSync(join(folder, program))));

/** Whether this machine has PostgreSQL's server programs. */
export const hasPostgres = bin !== undefined;

/** PostgreSQL refuses to run as root. */
function unprivileged() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A cluster of the caller's own, on a free loopback port. `url` names an empty database in it. */
export async function startPostgres() {
  if (!bin) throw new Error('PostgreSQL is not installed.');
  const [port, dir, user] = [await freePort(), makeTempDir(), unprivileged()];
  if (user) chownSync(dir, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(bin, program), ['-D', join(dir, 'data'), ...args], { cwd: dir, ...user });
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c max_connections=200`;

  /** Starts it again on the same port and data, and waits until it has recovered. */
  async function start() {
    await run('pg_ctl', 'start', '-w', '-l', join(dir, 'log'), '-o', options);
  }
  /** Stops it with no checkpoint and no goodbye to its clients. */
  async function crash() {
    if (existsSync(join(dir, 'data/postmaster.pid'))) await run('pg_ctl', 'stop', '-w', '-m', 'immediate');
  }

  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    /** Stops it and removes its data. */
    async stop() {
      await crash();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
