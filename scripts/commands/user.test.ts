import { expect, onTestFinished, test, vi } from 'vitest';
import { addUsers } from '@/lib/server/accounts/testing/users';
import { listActs } from '@/lib/server/admin/list-acts';
import { testDatabase, testLocation } from '@/lib/server/testing/test-database';
import { runCli } from '../testing/run-cli';

test('the user command does each of its acts, logs them, and refuses in one line', async () => {
  const location = await testLocation();
  const db = await testDatabase(location);
  await addUsers(db, 'Boss', 'Viper');
  vi.stubEnv('DATA_DIR', location.dataDir);
  vi.stubEnv('DATABASE_URL', location.databaseUrl ?? '');
  vi.stubEnv('PUBLIC_URL', 'https://a.test');
  onTestFinished(() => void vi.unstubAllEnvs());
  const user = (...args: string[]) => runCli('user', ...args);

  expect(user('make-admin', 'boss').stdout).toBe('Boss is an administrator.\n');
  expect(user('reset-link', 'Viper').stdout).toMatch(/^https:\/\/a\.test\/sign-in\/reset#[\w-]{32}\n$/);
  user('suspend', 'Viper', '--reason', 'Spam');
  expect(JSON.parse(user('list').stdout)).toMatchObject([{ admin: true }, { name: 'Viper', suspension: 'Spam' }]);
  user('lift', 'Viper');
  user('revoke-admin', 'Boss');
  expect(user('lift', 'Viper')).toMatchObject({ status: 1, stderr: 'That account is not suspended.\n' });
  expect(user('make-admin', 'Nobody')).toMatchObject({ status: 1, stderr: expect.stringContaining('"Nobody"') });
  expect((await listActs(db)).items.map(({ type }) => type).reverse()).toEqual([
    'admin-made',
    'reset-link-made',
    'suspended',
    'suspension-lifted',
    'admin-revoked',
  ]);
}, 180_000);
