import { expect, test } from 'vitest';
import { readSettings } from '../settings';
import { offeredProviders } from './provider-settings';

test.each([
  [{}, ['steam']],
  [{ STEAM_SIGN_IN: 'off', DISCORD_CLIENT_ID: ' ' }, []],
  [{ DISCORD_CLIENT_ID: '1', DISCORD_CLIENT_SECRET: 's' }, ['discord', 'steam']],
])('%j offers %j', (env, offered) => {
  expect(offeredProviders(readSettings(env).providers)).toEqual(offered);
});

test.each([
  [{ DISCORD_CLIENT_SECRET: 's' }, 'Set both DISCORD_CLIENT_ID and DISCORD_CLIENT_SECRET, or neither.'],
  [{ STEAM_SIGN_IN: 'no' }, 'STEAM_SIGN_IN must be on or off, not "no".'],
  [{ STEAM_URL: 'steam' }, 'STEAM_URL must be an address'],
])('%j is refused', (env, message) => {
  expect(() => readSettings(env)).toThrow(message);
});
