import { expect, type Page } from '@playwright/test';
import { PASSWORD, press, saveRecoveryCode, scriptsLoaded, signIn, signUp } from './support/account';
import { test } from './support/account-site';

const SENSITIVE = [
  'Change name',
  'Change password',
  'Link Discord',
  'Unlink Steam',
  'Make a new code',
  'Create token',
  'Delete my account',
];
const OTHERS = ['Confirm', 'Confirm with Steam', 'Revoke', 'Sign out everywhere'];

/** The request that pressing the button would make. It is stopped before it reaches the site. */
async function requestOf(page: Page, button: string) {
  await page.route('/account', (route) => route.abort(), { times: 1 });
  const [request] = await Promise.all([
    page.waitForEvent('requestfailed', (sent) => sent.method() === 'POST'),
    press(page, button),
  ]);
  const { 'content-type': type, 'next-action': action } = request.headers();
  return {
    headers: { 'content-type': type!, 'next-action': action!, origin: new URL(page.url()).origin },
    data: request.postData()!,
  };
}

/** Sends it with another page's cookies, and returns the refusal or the redirect. */
async function send(as: Page, request: Awaited<ReturnType<typeof requestOf>>) {
  const response = await as.request.post('/account', { ...request, maxRedirects: 0 });
  return (
    response.headers()['x-action-redirect']?.split(';')[0] ?? /\{"problem":"([^"]+)"/.exec(await response.text())?.[1]
  );
}

async function dataOf(page: Page) {
  return { ...(await (await page.request.get('/account/export')).json()), exportedAt: null };
}

test('no action or route of the account serves a stranger or another user, nor a sensitive one an old sign-in', async ({
  page,
  newPage,
  site,
}) => {
  const name = await signUp(page);
  await page.goto('/account');
  await press(page, 'Link Steam');
  await expect(page.getByText('Steam is linked.')).toBeVisible();
  await page.goto('/account');
  await scriptsLoaded(page);
  await page.getByLabel('Token name').fill('Bot');
  await press(page, 'Create token');
  await expect(page.getByRole('button', { name: 'Revoke' })).toBeVisible();

  const [stranger, other, idle] = [await newPage(), await newPage(), await newPage()];
  const otherName = await signUp(other);
  await signIn(idle, name);
  await site.ageSession(idle);
  await idle.reload();
  await scriptsLoaded(idle);
  const before = [await dataOf(page), await dataOf(other)];
  expect(before.map(({ account }) => account.name)).toEqual([name, otherName]);

  // Filled in so that each action would succeed.
  await page.getByLabel('Your name', { exact: true }).fill(`${name} II`);
  await page.getByLabel('New password').fill('sheep boar deer');
  await page.getByLabel('Token name').fill('Another');
  await page.getByLabel('Type your name').fill(name);
  await idle.getByLabel('Current password').fill(PASSWORD);

  await expect(idle.locator('input[name=account]')).toHaveCount(SENSITIVE.length + OTHERS.length);
  for (const button of [...SENSITIVE, ...OTHERS]) {
    const request = await requestOf(SENSITIVE.includes(button) ? page : idle, button);
    expect(await send(stranger, request), button).toBe('/sign-in?next=%2Faccount');
    expect(await send(other, request), button).toBe('other-account');
    if (SENSITIVE.includes(button)) expect(await send(idle, request), button).toBe('stale');
  }
  const revoke = await requestOf(idle, 'Revoke');
  expect(
    await send(other, { ...revoke, data: revoke.data.replace(before[0].account.id, before[1].account.id) }),
  ).toBeUndefined();

  const exportFor = async (as: Page) =>
    (await as.request.get('/account/export', { maxRedirects: 0 })).headers().location;
  expect(await exportFor(stranger)).toBe('/sign-in?next=%2Faccount');
  expect(await exportFor(idle)).toBe('/account');
  expect([await dataOf(page), await dataOf(other)]).toEqual(before);

  // The same request does work for the owner.
  await send(page, revoke);
  expect((await dataOf(page)).apiTokens).toEqual([]);
});

test('a recovery code on its way to the page is shown to its owner alone', async ({ page, newPage }) => {
  await signUp(page);
  await page.goto('/account');
  await press(page, 'Make a new code');
  await expect(page).toHaveURL(/recovery-code/);
  const handover = (await page.context().cookies()).filter(({ name }) => name.endsWith('recovery-code'));
  expect(handover).toHaveLength(1);
  const code = await saveRecoveryCode(page);

  const [stranger, other] = [await newPage(), await newPage()];
  await signUp(other);
  for (const visitor of [stranger, other, page]) {
    await visitor.context().addCookies(handover);
    const html = await (await visitor.request.get('/account/recovery-code')).text();
    expect(html.includes(code)).toBe(visitor === page);
  }
});
