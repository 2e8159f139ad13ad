import { expect, test } from 'vitest';
import { parseWebhookAddress } from './address';

const [hookId, token] = ['100000000000004321', 'made-up_token-of-a-webhook'];
const path = `/api/webhooks/${hookId}/${token}`;

test.each([
  [` https://discord.com${path}\n`, null],
  [`https://DISCORDAPP.com${path}/?wait=false`, null],
  [`https://canary.discord.com/api/v10/webhooks/${hookId}/${token}?thread_id=${hookId}`, hookId],
])('%j is Discord’s', (typed, threadId) => {
  expect(parseWebhookAddress(typed)).toEqual({ hookId, token, threadId });
});

test.each([
  '',
  `discord.com${path}`,
  `http://discord.com${path}`,
  `https://discord.com:8443${path}`,
  `https://discord.com.example${path}`,
  `https://discord.com@site.example${path}`,
  `https://name@discord.com${path}`,
  `https://discord.com${path}/github`,
  `https://discord.com${path}?thread_id=general`,
  `https://discord.com/channels/${hookId}/${hookId}`,
])('%j is refused', (typed) => {
  expect(parseWebhookAddress(typed)).toBeNull();
});
