import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** The tests that open a database or a site, but for those that choose their databases themselves. */
function storageTests(): string[] {
  const opens = /\/testing\/(test-database|socket-site|library|world)'|startSite\(/;
  const chooses = /bothDatabases\(|startPostgres\(/;
  return ['app', 'lib/server', 'scripts'].flatMap((folder) =>
    readdirSync(join(import.meta.dirname, folder), { recursive: true, encoding: 'utf8' })
      .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
      .filter((path) => {
        const source = path.endsWith('.test.ts') ? readFileSync(join(import.meta.dirname, path), 'utf8') : '';
        return opens.test(source) && !chooses.test(source);
      }),
  );
}

export default defineConfig(({ mode }) => ({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    ...(mode === 'postgresql'
      ? { include: storageTests(), globalSetup: 'lib/server/testing/postgres-setup.ts' }
      : { include: ['{app,components,lib,messages,prisma,scripts}/**/*.test.ts'] }),
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
