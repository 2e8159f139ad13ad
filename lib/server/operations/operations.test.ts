import { afterAll, beforeAll, expect, test } from 'vitest';
import { oldPreset } from '@/lib/captains-mode/testing/old-presets';
import { createApiToken } from '../accounts/api-tokens';
import { createUser } from '../accounts/create-user';
import { openDatabase } from '../db/open-database';
import { ADDRESS_HEADER } from '../guards/client-address';
import { act, oldCaptains, post } from '../sockets/testing/clients';
import { PROJECT_ROOT, startSite } from '../testing/site-process';

const PASSWORD = 'wood food gold stone';
const env = { RATE_LIMITS: 'on', LOG_LEVEL: 'debug', METRICS_TOKEN: 'scraper', TRUST_PROXY: '1' };
let site: Awaited<ReturnType<typeof startSite>>;
let log = '';
beforeAll(async () => {
  site = await startSite({ env, onLog: (text) => (log += text) });
});
afterAll(() => site.stop());

const ask = (path: string, init?: RequestInit) => fetch(site.url + path, init);
const metrics = async () => (await ask('/metrics', { headers: { Authorization: 'Bearer scraper' } })).text();
const cookiesOf = ({ headers }: Response) => headers.getSetCookie().map((cookie) => cookie.split(';')[0]!);

async function signIn(name: string, password: string, headers = {}) {
  const csrf = await ask('/api/auth/csrf');
  return ask('/api/auth/callback/credentials', {
    method: 'POST',
    headers: { cookie: cookiesOf(csrf).join('; '), ...headers },
    body: new URLSearchParams({ ...(await csrf.json()), name, password, json: 'true' }),
  });
}

test('health and readiness are open, and the metrics need their token', async () => {
  const answers = await Promise.all(['/healthz', '/readyz', '/metrics'].map((path) => ask(path)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 401]);
  expect(await metrics()).toContain('nodejs_eventloop_lag_p99_seconds');
});

test('every script of a page has the nonce, and only pages for streams may be framed', async () => {
  const page = await ask('/sign-in', { headers: { 'Content-Security-Policy': "script-src 'nonce-mine'" } });
  const policy = page.headers.get('content-security-policy')!;
  const [, nonce] = /script-src 'self' 'nonce-([^']{24})';/.exec(policy)!;
  const inline = (await page.text()).match(/<script(?![^>]* src=)[^>]*>/g)!;
  expect(inline.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
  expect(policy).toContain("frame-ancestors 'none'");
  expect(page.headers.get('referrer-policy')).toBe('same-origin');
  for (const path of ['/spectate', '/draft/abcde', '/api/overlay-example.html']) {
    expect((await ask(path)).headers.get('content-security-policy')).toMatch(/^default-src(?!.*frame-ancestors)/);
  }
});

test('an action over the limit is told the limit', async () => {
  const answer = await ask('/sign-in', { method: 'POST', body: 'x'.repeat(2 ** 20 + 1) });
  expect([answer.status, await answer.text()]).toEqual([413, expect.stringContaining('request body is 1 MB')]);
});

test('both APIs share a limit, and refuse in their own forms', async () => {
  const send = (path: string, headers = {}) =>
    ask(path, { method: 'POST', body: '{}', headers: { 'X-Forwarded-For': '10.0.0.1', ...headers } });
  for (let n = 0; n < 300; n++) await (await send('/api/preset/new')).text();
  const refused = await send('/api/preset/new', { [ADDRESS_HEADER]: '10.0.0.2' });
  expect([refused.status, Number(refused.headers.get('retry-after')) > 0]).toEqual([429, true]);
  expect(await refused.json()).toEqual({ status: 'error', message: expect.stringContaining('300 in 10 minutes') });
  expect((await send('/api/preset/new', { 'X-Forwarded-For': '10.0.0.2' })).status).toBe(200);
  expect(await metrics()).toContain('town_center_rate_limited_total{limit="presets"} 1');

  const db = await openDatabase(site, PROJECT_ROOT);
  await db.user.create({ data: { id: 'bot', name: 'bot', nameKey: 'bot' } });
  const { token } = (await createApiToken(db, { userId: 'bot', name: 'Script' })) as { token: string };
  await db.$disconnect();
  const call = () => send('/api/v1/presets', { Authorization: `Bearer ${token}` });
  for (let n = 0; n < 100; n++) expect((await (await call()).json()).error).not.toBe('rate-limited');
  expect(await (await call()).json()).toMatchObject({ error: 'rate-limited' });
});

test('no secret reaches the log, the metrics or an error page', async () => {
  const db = await openDatabase(site, PROJECT_ROOT);
  await createUser(db, { name: 'Monk', password: PASSWORD });
  const { id: userId } = await db.user.findFirstOrThrow({ where: { name: 'Monk' } });
  const { token } = (await createApiToken(db, { userId, name: 'Script' })) as { token: string };
  const cookie = cookiesOf(await signIn('Monk', PASSWORD)).find((one) => one.includes('session-token'))!;
  const { draftId } = await post(`${site.url}/api/draft/new`, { preset: oldPreset(), private: true });
  const { host, tokens } = await oldCaptains(site.url, draftId);
  expect((await host.ask('act', act('HOST', 'pick', 'a'))).status).toBe('ok');
  const headers = { cookie, Authorization: `Bearer ${token}` };
  expect((await ask(`/draft/${draftId}?key=wololo`, { headers })).status).toBe(200);

  await db.$executeRawUnsafe('ALTER TABLE "User" RENAME COLUMN "name" TO "gone"');
  await db.$executeRawUnsafe('ALTER TABLE "Preset" RENAME TO "Gone"');
  await db.$disconnect();
  await signIn('Monk', PASSWORD);
  const failed = await Promise.all(
    ['/presets', '/preset/abcde']
      .map((path) => ask(path, { headers }))
      .concat(ask('/api/v1/presets', { method: 'POST', body: '{}', headers })),
  );
  expect(failed.map(({ status }) => status)).toEqual([500, 500, 500]);
  await expect.poll(() => log).toContain('An API call failed');
  const figures = await metrics();
  expect(figures).toContain('town_center_requests_total{route="/draft/[id]",status="200"} 1');
  expect(figures).toMatch(/^town_center_draft_entries_total [1-9]/m);

  const pages = (await Promise.all(failed.map((page) => page.text()))).join();
  expect(pages).not.toMatch(/prisma/i);
  for (const secret of [PASSWORD, token, cookie.split('=')[1]!, draftId, tokens.host, tokens.guest, 'wololo']) {
    expect(
      [log, figures, pages].map((text) => text.includes(secret)),
      secret,
    ).toEqual([false, false, false]);
  }
  const lines = log
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 'info', route: '/draft/[id]', status: 200 }));
});
