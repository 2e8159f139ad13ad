import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { FormState } from '@/lib/account/form-state';
import type { Provider, TripOutcome } from '@/lib/account/provider';
import { services } from '../services';
import { newToken } from '../tokens';
import { handOverCode } from './code-handover';
import { currentSession } from './current-user';
import { discordSignInUrl, readDiscordReply } from './discord';
import { admitIdentity, admitOrEnrol, type Identity, linkIdentity, type ProviderReply } from './identities';
import { issueRecoveryCode } from './recovery';
import { sealedCookie } from './sealed-cookie';
import { type Admission, startSession } from './session';
import { readSteamReply, steamSignInUrl } from './steam';

/** Why someone goes to a provider: to get in, to add it to their account, or to prove that the account is theirs. */
type Errand = { purpose: 'sign-in'; next: string } | { purpose: 'link' | 'confirm'; account: Admission };

const tripCookie = sealedCookie<{ provider: Provider; state: string; errand: Errand }>({
  name: 'town-center.trip',
  seconds: 15 * 60,
  salt: 'trip',
});

/** Sends the visitor to the provider, or returns why not. For server actions only. */
export async function beginTrip(provider: Provider | undefined, errand: Errand): Promise<FormState> {
  const { publicUrl, providers } = services().settings;
  // The provider sends them back to the public address, where a cookie set under another would be missing.
  if ((await headers()).get('origin') !== publicUrl) return { problem: 'other-address', address: publicUrl };

  const state = newToken();
  const url =
    provider === 'discord'
      ? providers.discord && (await discordSignInUrl(providers.discord))
      : providers.steam && steamSignInUrl({ steamUrl: providers.steam.url, publicUrl, state });
  if (!provider || !url) return { problem: 'not-offered' };
  await tripCookie.write({ provider, state, errand });
  redirect(url);
}

async function readReply(provider: Provider, state: string, query: URLSearchParams): Promise<ProviderReply> {
  const { db, settings } = services();
  const { discord, steam } = settings.providers;
  if (provider === 'discord') return discord ? readDiscordReply(discord, query) : 'unavailable';
  return steam
    ? readSteamReply(db, { steamUrl: steam.url, publicUrl: settings.publicUrl, state }, query)
    : 'unavailable';
}

async function enter(identity: Identity, next: string): Promise<never> {
  const { db } = services();
  const { isNew, ...admission } = await admitOrEnrol(db, identity);
  await startSession(admission);
  return isNew ? handOverCode(admission.id, await issueRecoveryCode(db, admission.id), next) : redirect(next);
}

/** Takes the provider's reply, does the errand that this browser set out on, and redirects. For route handlers only. */
export async function finishTrip(provider: Provider, query: URLSearchParams): Promise<never> {
  const trip = await tripCookie.read();
  const session = await currentSession();

  function report(outcome: TripOutcome): never {
    const next = trip?.errand.purpose === 'sign-in' && { next: trip.errand.next };
    redirect(`${session ? '/account' : '/sign-in'}?${new URLSearchParams({ provider, outcome, ...next })}`);
  }

  if (trip?.provider !== provider) report('expired');
  await tripCookie.clear();
  const reply = await readReply(provider, trip.state, query);
  if (typeof reply === 'string') report(reply);

  const { errand } = trip;
  if (errand.purpose === 'sign-in') return enter(reply, errand.next);
  if (session?.id !== errand.account.id || session.sessionEpoch !== errand.account.sessionEpoch) report('expired');

  const { db } = services();
  if (errand.purpose === 'link') report(await linkIdentity(db, session.id, reply));
  if ((await admitIdentity(db, reply))?.id !== session.id) report('not-this-account');
  await startSession(session);
  redirect('/account');
}
