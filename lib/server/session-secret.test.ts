import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSessionSecret } from './session-secret';
import { scratchDir, testDatabase } from './testing/test-database';

test('a site that has its secret in a file keeps it, and takes it along with its database', async () => {
  const [db, dataDir] = [await testDatabase(), scratchDir()];
  writeFileSync(join(dataDir, 'session-secret'), 'from-the-file\n');
  expect(await loadSessionSecret(db, dataDir)).toBe('from-the-file');
  expect(await loadSessionSecret(db, scratchDir())).toBe('from-the-file');
});

test('each new site has a secret of its own', async () => {
  const make = async () => loadSessionSecret(await testDatabase(), scratchDir());
  const [first, second] = [await make(), await make()];
  expect(first).toHaveLength(43);
  expect(second).not.toBe(first);
});
