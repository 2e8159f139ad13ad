import { expect, onTestFinished, test, vi } from 'vitest';
import { testDatabase } from '../testing/test-database';
import { readSteamReply, steamSignInUrl } from './steam';
import { startMockSteam } from './testing/mock-steam';

const PLAYER = { provider: 'steam', subject: '76561197960000001', name: 'Mangudai' };
const VICTIM = '76561197960000002';

async function setUp() {
  const [db, steam] = [await testDatabase(), await startMockSteam()];
  onTestFinished(steam.stop);
  const trip = { steamUrl: steam.url, publicUrl: 'https://site.invalid', state: 'ours' };
  const answer = (instead?: Record<string, string>) => steam.answer(steamSignInUrl(trip), instead).searchParams;
  return { db, steam, trip, answer, read: (reply: URLSearchParams) => readSteamReply(db, trip, reply) };
}

test('a reply works once, even when it arrives twice at the same moment', async () => {
  const { answer, read } = await setUp();
  const reply = answer();
  expect(await Promise.all([read(reply), read(reply)])).toEqual(expect.arrayContaining([PLAYER, 'refused']));
  expect(await read(reply)).toBe('refused');
  expect(await read(answer())).toEqual(PLAYER);
});

test('a reply with any field changed, dropped or doubled is refused, and spends nothing', async () => {
  const { answer, read, db } = await setUp();
  const genuine = answer();
  for (const [name, value] of genuine) {
    const [changed, dropped, doubled] = [1, 2, 3].map(() => new URLSearchParams(genuine));
    changed!.set(name, `${value.slice(0, -1)}7`);
    dropped!.delete(name);
    doubled!.append(name, value);
    for (const reply of [changed, dropped, doubled]) expect(await read(reply!), `${reply}`).toBe('refused');
  }
  const another = new URLSearchParams(`${genuine}`.replaceAll(PLAYER.subject, VICTIM));
  expect(await read(another)).toBe('refused');
  expect(await db.steamNonce.count()).toBe(0);
  expect(await read(genuine)).toEqual(PLAYER);
});

test('a good signature does not make up for the wrong content', async () => {
  const { answer, read, steam } = await setUp();
  const claiming = (id: string) => ({ claimed_id: id, identity: id });
  const issued = (minutes: number) => ({
    response_nonce: `${new Date(Date.now() + minutes * 60_000).toISOString().slice(0, 19)}Zx`,
  });
  const signed = answer().get('openid.signed')!.split(',');
  const cases: Record<string, string>[] = [
    { return_to: 'https://other-site.invalid/api/auth/callback/steam?state=ours' },
    { return_to: 'https://site.invalid/api/auth/callback/steam?state=another-browser' },
    { op_endpoint: 'https://elsewhere.invalid/openid/login' },
    claiming(`https://elsewhere.invalid/openid/id/${VICTIM}`),
    claiming(`${steam.url}/openid/id/1${VICTIM}`),
    claiming(`${steam.url}/openid/id/${'x'.repeat(17)}`),
    { identity: `${steam.url}/openid/id/${VICTIM}` },
    { assoc_handle: `1\nclaimed_id:${VICTIM}` },
    { response_nonce: 'no date' },
    issued(-11),
    issued(11),
    ...signed.slice(1).map((left) => ({ signed: signed.filter((name) => name !== left).join() })),
  ];
  for (const instead of cases) expect(await read(answer(instead)), JSON.stringify(instead)).toBe('refused');
  expect(await read(answer(issued(-9)))).toEqual(PLAYER);
});

test('a nonce is forgotten only once its reply is too old to pass', async () => {
  const { answer, read, db } = await setUp();
  const ago = (minutes: number) => ({ nonce: `${minutes}`, issuedAt: new Date(Date.now() - minutes * 60_000) });
  await db.steamNonce.createMany({ data: [ago(10), ago(21)] });
  await read(answer());
  expect(await db.steamNonce.findMany({ where: { nonce: { in: ['10', '21'] } } })).toMatchObject([{ nonce: '10' }]);
});

test('a cancellation and an outage are told from a refusal, and a missing profile stops nobody', async () => {
  const { answer, read, steam } = await setUp();
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const reply = answer();
  expect(await read(answer({ mode: 'cancel' }))).toBe('cancelled');
  steam.down = true;
  expect(await read(reply)).toBe('unavailable');
  steam.down = false;
  steam.player = { id: VICTIM, name: 'Someone else' };
  expect(await read(reply)).toEqual({ ...PLAYER, name: '' });
});
