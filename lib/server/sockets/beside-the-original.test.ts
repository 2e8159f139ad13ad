import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { startSite } from '../testing/site-process';
import { act, oldClient, post } from './testing/clients';

/** A Captains Mode server of your own, on this machine. */
const ORIGINAL = process.env.CAPTAINS_MODE_URL;

const SCRIPTED = writePreset(
  preset(
    [
      'none ban in:lone',
      'host ban hidden parallel',
      'guest ban hidden',
      'none reveal-bans',
      'guest pick exclusive by:host',
      'none pause',
      'guest pick hidden',
      'host pick',
      'none reveal-picks',
      'none reset-limits',
      'host snipe',
      'guest steal',
    ],
    'lone:lone a b c d e f',
  ),
);

/** Every message that four clients and the routes get in one draft that uses every kind of turn. */
async function transcript(url: string) {
  const { presetId } = await post(`${url}/api/preset/new`, { preset: SCRIPTED });
  const stored = await (await fetch(`${url}/api/preset/${presetId}`)).json();
  const { draftId } = await post(`${url}/api/draft/new`, { preset: stored });
  const lobby = oldClient(url, '', { query: { lobby: 'true' } });
  await lobby.ask('spectate_drafts');
  lobby.log.length = 0;
  const [host, guest] = [oldClient(url, draftId), oldClient(url, draftId)];
  const spectator = oldClient(url, draftId, { transports: ['polling'] });
  for (const client of [host, guest, spectator]) await client.nth('draft_state');
  const ask = async (client: typeof host, event: string, payload = {}) => {
    await client.ask(event, payload);
    await sleep(200);
  };
  const readyUp = async () => {
    for (const client of [host, guest]) await ask(client, 'ready');
  };

  await ask(host, 'set_role', { role: 'HOST', name: 'Red' });
  await ask(spectator, 'set_role', { role: 'HOST', name: 'Late' });
  await ask(guest, 'set_role', { role: 'GUEST', name: 'Blue' });
  await ask(guest, 'set_name', { name: 'Azure' });
  await ask(host, 'act', act('HOST', 'ban', 'a'));
  await readyUp();
  await guest.nth('playerEvent');
  await ask(guest, 'act', act('GUEST', 'ban', 'a'));
  await ask(host, 'act', act('HOST', 'ban', 'b'));
  await host.nth('adminEvent');
  await ask(host, 'act', act('HOST', 'snipe', 'a'));
  await ask(host, 'act', { ...act('GUEST', 'pick', 'c'), executingPlayer: 'HOST' });
  await host.nth('adminEvent', 2);
  await readyUp();
  await ask(guest, 'act', act('GUEST', 'pick', 'c'));
  await ask(guest, 'act', act('GUEST', 'pick', 'd'));
  await ask(host, 'act', act('HOST', 'pick', 'e'));
  await host.nth('adminEvent', 4);
  await ask(host, 'act', act('HOST', 'snipe', 'd'));
  await ask(guest, 'act', act('GUEST', 'steal', 'RANDOM'));
  await spectator.nth('disconnect');
  await lobby.nth('draft_finished');

  const late = oldClient(url, draftId);
  await late.nth('disconnect');
  const fetched = async (path: string) => (await fetch(`${url}/api/${path}`)).json();
  const routes = [
    await fetched(`draft/${draftId}`),
    await fetched(`preset/${presetId}/drafts`),
    (await fetched('recentdrafts'))[0],
  ];
  const logs = Object.entries({ host, guest, spectator, late, lobby }).map(([name, { log }]) => [
    name,
    log
      .filter(([event, payload]) => event !== 'countdown' || !payload.display)
      // B17: Captains Mode does not restart the clock after a reset of the limits.
      .filter(([event], index, all) => event !== 'countdown' || all[index - 1]![1].action !== 'RESET_CL'),
  ]);
  const text = JSON.stringify({ ...Object.fromEntries(logs), stored, routes }, (key, value) => {
    if (key === 'seatToken' || (key === 'message' && typeof value === 'string')) return undefined;
    return ['offset', 'startTimestamp', 'ts'].includes(key) ? typeof value : value;
  });
  return JSON.parse(text.replaceAll(draftId, 'DRAFT').replaceAll(presetId, 'PRESET'));
}

test.skipIf(!ORIGINAL)(
  'a scripted draft gives the same messages here as on Captains Mode, times and added fields apart',
  async ({ onTestFinished }) => {
    const site = await startSite();
    onTestFinished(site.stop);
    const [ours, theirs] = await Promise.all([transcript(site.url), transcript(ORIGINAL!)]);
    expect(theirs.spectator.length).toBeGreaterThan(30);
    expect(ours).toEqual(theirs);
  },
  120_000,
);
