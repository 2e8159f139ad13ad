import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectTo, openDatabase } from '@/lib/server/db/open-database';
import { sqliteFile } from '@/lib/server/db/sqlite';
import { freePort } from '@/lib/server/testing/machine';
import { bothDatabases, scratchDir } from '@/lib/server/testing/test-database';
import { PROJECT_ROOT } from './project-root';

const manifest = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
const BIN = join(PROJECT_ROOT, manifest.bin['town-center']);
const databases = bothDatabases();

async function node(args: string[], settings: Record<string, string> = {}, uid?: number) {
  const defaults = { PORT: `${await freePort()}`, HOST: '127.0.0.1', DATA_DIR: scratchDir(), DATABASE_URL: '' };
  const options = { cwd: PROJECT_ROOT, env: { ...process.env, ...defaults, ...settings }, uid };
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, args, options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    onTestFinished(() => void child.kill('SIGKILL'));
  });
}

/** The one line with which the command refuses to start. */
async function refusal(...given: Parameters<typeof node>) {
  const result = await node(...given);
  expect(result).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(/^.+\n$/) });
  return result.stderr.trim();
}

test('--version and --help answer without opening a database', async () => {
  const settings = { DATABASE_URL: 'nonsense' };
  expect(await node([BIN, '--version'], settings)).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: '' });
  const help = await node([BIN, '--help'], settings);
  expect(help.code).toBe(0);
  for (const word of ['Usage: town-center', 'serve', 'backup', 'DATA_DIR']) expect(help.stdout).toContain(word);
});

test('a mistyped command is named, with the one that was meant', async () => {
  const stderr = "error: unknown command 'bakup'\n(Did you mean backup?)\n";
  expect(await node([BIN, 'bakup', 'site.backup'])).toEqual({ code: 1, stdout: '', stderr });
});

test('a busy port, before the database is touched', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  onTestFinished(() => void other.close());
  const { port } = other.address() as AddressInfo;
  const dir = scratchDir();
  expect(await refusal([BIN], { PORT: `${port}`, DATA_DIR: dir })).toBe(
    `Cannot listen on 127.0.0.1:${port}: another program uses that port; set PORT.`,
  );
  expect(readdirSync(dir)).toEqual([]);
});

test('a bad setting', async () => {
  expect(await refusal([BIN], { PORT: 'eighty' })).toBe('PORT must be a whole number from 1 to 65535, not "eighty".');
});

test('a data folder that is a file, or a database that is none', async () => {
  const dir = scratchDir();
  const file = sqliteFile(dir);
  writeFileSync(file, 'Some notes. '.repeat(100));
  expect(await refusal([BIN], { DATA_DIR: file })).toContain(`Cannot write to ${file}: it is not a folder.`);
  expect(await refusal([BIN], { DATA_DIR: dir })).toBe(`Cannot use ${file}: it is not a SQLite database.`);
  expect(readFileSync(file, 'utf8')).toBe('Some notes. '.repeat(100));
});

// Root may write anywhere, so it runs this one as nobody, who must then be able to read the project.
const uid = process.getuid?.() === 0 ? 65534 : undefined;
const canRun = process.platform !== 'win32' && spawnSync(process.execPath, ['--check', BIN], { uid }).status === 0;

test.skipIf(!canRun)('a data folder that may not be written to', async () => {
  const dir = scratchDir();
  chmodSync(dir, 0o555);
  expect(await refusal([BIN], { DATA_DIR: dir }, uid)).toBe(
    `Cannot write to ${dir}: permission denied. Correct that, or set DATA_DIR to another folder.`,
  );
});

test.for(['18.20.4', '20.18.3'])('Node %s is too old', async (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
  expect(await refusal(['--import', pretend, BIN])).toBe(
    `Town Center needs Node ${manifest.engines.node.replace('>=', '')} or later, and this is ${version}.`,
  );
});

test('a package that was never built', async () => {
  const dir = scratchDir();
  for (const path of ['bin', 'package.json']) cpSync(join(PROJECT_ROOT, path), join(dir, path), { recursive: true });
  expect(await refusal([join(dir, 'bin/town-center.js')])).toContain('Town Center was not built.');
});

test.for(['sqlite', 'postgresql'] as const)('a database from a newer version, on %s', async (dialect, { skip }) => {
  skip(!databases.available(dialect));
  const location = await databases.locate(dialect);
  await (await openDatabase(location, PROJECT_ROOT)).$disconnect();
  const transact = await connectTo(location);
  await transact('write', (tx) =>
    tx.script(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
               VALUES ('later', '', '99990101000000_later', CURRENT_TIMESTAMP)`),
  );
  expect(await refusal([BIN], { DATA_DIR: location.dataDir, DATABASE_URL: location.databaseUrl ?? '' })).toContain(
    'The database comes from a newer version of Town Center (it has 99990101000000_later).',
  );
});
