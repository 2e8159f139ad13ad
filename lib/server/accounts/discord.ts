import NextAuth, { type NextAuthOptions } from 'next-auth';
import DiscordProvider from 'next-auth/providers/discord';
import { cookies } from 'next/headers';
import { NextRequest, NextResponse } from 'next/server';
import { services } from '../services';
import { authOptions } from './auth-options';
import type { ProviderReply } from './identities';
import type { DiscordSettings } from './provider-settings';

// next-auth does the OAuth exchange and checks its state. Which account that opens is not left to it.

function discordOptions({ url, clientId, clientSecret }: DiscordSettings): NextAuthOptions {
  const provider = DiscordProvider({
    clientId,
    clientSecret,
    authorization: { url: `${url}/api/oauth2/authorize`, params: { scope: 'identify' } },
    token: `${url}/api/oauth2/token`,
    userinfo: `${url}/api/users/@me`,
    httpOptions: { timeout: 8000 },
    profile: ({ id, global_name, username }) => ({ id, name: global_name || username }),
  });
  return { logger: authOptions.logger, providers: [provider] };
}

/** Calls one of next-auth's routes on the visitor's behalf, and passes its cookies on. */
async function callRoute(options: NextAuthOptions, path: string, body?: URLSearchParams): Promise<Response> {
  const request = new NextRequest(
    `${services().settings.publicUrl}/api/auth/${path}`,
    body && { method: 'POST', body },
  );
  const params = Promise.resolve({ nextauth: request.nextUrl.pathname.split('/').slice(3) });
  const response: Response = await NextAuth(request, { params }, options);
  const jar = await cookies();
  for (const cookie of new NextResponse(null, { headers: response.headers }).cookies.getAll()) jar.set(cookie);
  return response;
}

/** For server actions only: Next has already refused one that came from another site. */
export async function discordSignInUrl(settings: DiscordSettings): Promise<string> {
  const options = discordOptions(settings);
  const { csrfToken } = (await (await callRoute(options, 'csrf')).json()) as { csrfToken: string };
  const response = await callRoute(options, 'signin/discord', new URLSearchParams({ csrfToken, json: 'true' }));
  return ((await response.json()) as { url: string }).url;
}

export async function readDiscordReply(settings: DiscordSettings, query: URLSearchParams): Promise<ProviderReply> {
  if (query.has('error')) return query.get('error') === 'access_denied' ? 'cancelled' : 'unavailable';
  let reply: ProviderReply = 'refused';
  const callbacks: NextAuthOptions['callbacks'] = {
    signIn({ user }) {
      reply = { provider: 'discord', subject: String(user.id), name: user.name ?? '' };
      // Stops next-auth short of making a session.
      return false;
    },
  };
  await callRoute({ ...discordOptions(settings), callbacks }, `callback/discord?${query}`);
  return reply;
}
