import { expect, type Page } from '@playwright/test';
import {
  accountMenu,
  expectSignedOut,
  freshName,
  PASSWORD,
  press,
  refusal,
  saveRecoveryCode,
  signIn,
  signOut,
  signUp,
} from './support/account';
import { freshPlayer, test } from './support/account-site';

async function continueWith(page: Page, provider: string) {
  await page.goto('/sign-in?next=/account');
  await press(page, `Continue with ${provider}`);
}

async function link(page: Page, provider: string) {
  await page.goto('/account');
  await press(page, `Link ${provider}`);
}

/** Lets the provider answer, but keeps its reply from reaching the site, and returns it. */
async function holdReply(page: Page, mock: { url: string; tamper: (reply: URL) => URL }, setOut: () => Promise<void>) {
  let held = '';
  mock.tamper = (reply) => {
    held = reply.href;
    return new URL('/icon.svg', reply);
  };
  await setOut();
  await expect(page).toHaveURL('/icon.svg');
  mock.tamper = (reply) => reply;
  return held;
}

for (const provider of ['Discord', 'Steam'] as const) {
  test(`${provider} makes an account under a free name, opens it again, and confirms it`, async ({
    page,
    providers,
    site,
  }) => {
    const namesake = await signUp(page);
    await signOut(page);
    const player = (providers[provider].player = freshPlayer(namesake));
    await continueWith(page, provider);
    await expect(page.getByRole('main')).toContainText(`You are signed in as ${namesake} 2.`);
    await saveRecoveryCode(page);
    await press(page, `Unlink ${provider}`);
    await expect(refusal(page)).toContainText('your only way to sign in');

    await signOut(page);
    player.name = freshName();
    await continueWith(page, provider);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${namesake} 2`);

    await site.ageSession(page);
    await page.reload();
    providers[provider].player = freshPlayer();
    await press(page, `Confirm with ${provider}`);
    await expect(refusal(page)).toContainText(`not the ${provider} account that is linked`);
    await expect(page.getByLabel('New password')).toBeDisabled();
    providers[provider].player = player;
    await press(page, `Confirm with ${provider}`);
    await page.getByLabel('New password').fill(PASSWORD);
    await press(page, 'Add password');
    await expect(page.getByText('Your password is saved')).toBeVisible();
    await press(page, `Unlink ${provider}`);
    await expect(page.getByRole('button', { name: `Link ${provider}`, exact: true })).toBeVisible();
    await signOut(page);
    await signIn(page, `${namesake} 2`);
  });

  test(`a reply from ${provider} works once, and only in the browser that set out`, async ({
    page,
    providers,
    newPage,
  }) => {
    const mock = providers[provider];
    const reply = await holdReply(page, mock, () => continueWith(page, provider));
    const stranger = await newPage();
    await stranger.goto(reply);
    await expect(refusal(stranger)).toContainText('did not begin in this browser');
    await holdReply(stranger, mock, () => continueWith(stranger, provider));
    await stranger.goto(reply);
    await expect(refusal(stranger)).toContainText(`could not verify the reply from ${provider}`);
    await expectSignedOut(stranger);

    await page.goto(reply);
    await saveRecoveryCode(page);
    await signOut(page);
    await page.goto(reply);
    await expect(refusal(page)).toBeVisible();
    await expectSignedOut(page);
  });

  test(`cancelling at ${provider} says so, and keeps the way back`, async ({ page, providers }) => {
    providers[provider].tamper = (reply) =>
      new URL(provider === 'Steam' ? '?openid.mode=cancel' : '?error=access_denied', reply);
    await continueWith(page, provider);
    await expect(page.getByText(`You cancelled at ${provider}`)).toBeVisible();
    expect(new URL(page.url()).searchParams.get('next')).toBe('/account');
  });
}

test('a Steam reply that is altered, or replayed with a copy of the cookies, is refused', async ({
  page,
  providers: { Steam },
  newPage,
}) => {
  const reply = await holdReply(page, Steam, () => continueWith(page, 'Steam'));
  const copier = await newPage();
  await copier.context().addCookies(await page.context().cookies());
  await page.goto(reply);
  await saveRecoveryCode(page);
  await copier.goto(reply);
  await expect(refusal(copier)).toContainText('could not verify the reply from Steam');

  const owner = Steam.player;
  Steam.player = freshPlayer();
  Steam.tamper = ({ href }) => new URL(href.replaceAll(Steam.player.id, owner.id));
  await continueWith(copier, 'Steam');
  await expect(refusal(copier)).toContainText('could not verify the reply from Steam');
  await expectSignedOut(copier);
});

test('both providers link to one account, and to no second one', async ({ page, newPage }) => {
  const name = await signUp(page);
  const other = await newPage();
  await signUp(other);
  for (const provider of ['Discord', 'Steam']) {
    await link(page, provider);
    await expect(page.getByText(`${provider} is linked.`)).toBeVisible();
    await link(other, provider);
    await expect(refusal(other)).toContainText('belongs to another account');
  }
  for (const provider of ['Discord', 'Steam']) {
    await signOut(page);
    await continueWith(page, provider);
    await expect(accountMenu(page)).toContainText(name);
  }
  await press(page, 'Unlink Steam');
  await expect(page.getByRole('button', { name: 'Link Steam', exact: true })).toBeVisible();
  await link(other, 'Steam');
  await expect(other.getByText('Steam is linked.')).toBeVisible();
});

test('a link that one account began is not finished by the next to sign in', async ({ page, providers }) => {
  await signUp(page);
  const reply = await holdReply(page, providers.Steam, () => link(page, 'Steam'));
  await page.goto('/');
  await signOut(page);
  await signUp(page);
  await page.goto(reply);
  await expect(refusal(page)).toContainText('did not begin in this browser');
  await expect(page.getByText('Not linked')).toHaveCount(2);
});

test('under another of the site’s names, the visitor is told which address works', async ({ page, site }) => {
  await page.goto(`${site.url.replace('127.0.0.1', 'localhost')}/sign-in`);
  await press(page, 'Continue with Steam');
  await expect(refusal(page)).toContainText(`Open ${site.url} and try again`);
});
