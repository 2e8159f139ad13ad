import { z } from 'zod';
import { type Provider, PROVIDERS } from '@/lib/account/provider';
import { AppError } from '@/lib/app-error';

export interface DiscordSettings {
  url: string;
  clientId: string;
  clientSecret: string;
}

/** Null for a provider that the site does not offer. Each `url` is an origin. */
export interface ProviderSettings {
  discord: DiscordSettings | null;
  steam: { url: string } | null;
}

const origin = z
  .url({ protocol: /^https?$/, error: 'must be an address such as https://example.org' })
  .transform((url) => new URL(url).origin);

export const PROVIDER_VARIABLES = {
  DISCORD_CLIENT_ID: z.string().trim().optional(),
  DISCORD_CLIENT_SECRET: z.string().trim().optional(),
  DISCORD_URL: origin.default('https://discord.com'),
  STEAM_SIGN_IN: z.enum(['on', 'off'], 'must be on or off').default('on'),
  STEAM_URL: origin.default('https://steamcommunity.com'),
};

export function providerSettings(given: z.output<z.ZodObject<typeof PROVIDER_VARIABLES>>): ProviderSettings {
  const { DISCORD_CLIENT_ID: clientId, DISCORD_CLIENT_SECRET: clientSecret } = given;
  if (Boolean(clientId) !== Boolean(clientSecret)) {
    throw new AppError('bad-setup', 'Set both DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET, or neither.');
  }
  return {
    discord: clientId && clientSecret ? { url: given.DISCORD_URL, clientId, clientSecret } : null,
    steam: given.STEAM_SIGN_IN === 'on' ? { url: given.STEAM_URL } : null,
  };
}

export function offeredProviders(settings: ProviderSettings): Provider[] {
  return PROVIDERS.filter((provider) => settings[provider]);
}
