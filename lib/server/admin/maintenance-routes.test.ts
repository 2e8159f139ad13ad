import { expect, onTestFinished, test, vi } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { createApiToken } from '../accounts/api-tokens';
import { addUsers } from '../accounts/testing/users';
import { ownClient, post } from '../sockets/testing/clients';
import { startSite } from '../testing/site-process';
import { testDatabase } from '../testing/test-database';
import { startMaintenance } from './maintenance';

test('maintenance mode, set by another process, closes both APIs at once, spares a draft and logs no error', async () => {
  let log = '';
  const site = await startSite({ env: { LOG_LEVEL: 'info' }, onLog: (text) => (log += text) });
  onTestFinished(site.stop);
  const db = await testDatabase(site);
  await addUsers(db, 'me');
  const { token } = (await createApiToken(db, { userId: 'me', name: 'bot' })) as { token: string };
  const order = { preset: writePreset(preset(['host pick'], 'Arabia Arena')) };
  const { draftId } = await post(`${site.url}/api/draft/new`, order);

  await startMaintenance(db, 'command-line', '');
  const message = expect.stringContaining('maintenance mode');
  expect(await post(`${site.url}/api/draft/new`, order)).toEqual({ status: 'error', message });
  const match = { sides: { a: { name: 'Red' }, b: { name: 'Blue' } }, rules: { bestOf: 1 } };
  for (const [path, body] of Object.entries({ drafts: { presetId: 'bo3_civs' }, matches: match })) {
    const headers = { 'Content-Type': 'application/json', Authorization: `Bearer ${token}` };
    const response = await fetch(`${site.url}/api/v1/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    expect([response.status, await response.json()]).toEqual([503, { error: 'maintenance', message }]);
  }
  expect(await ownClient(site.url, { draftId }).ask('claim', { side: 'host', name: 'Red' })).toMatchObject({
    ok: true,
  });

  const refusals = () => log.split('\n').filter((line) => line.includes('"status":503'));
  await vi.waitFor(() => expect(refusals()).toHaveLength(2), { timeout: 45_000 });
  for (const line of refusals()) expect(line).toContain('"level":"info"');
});
