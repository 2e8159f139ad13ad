import { expect, onTestFinished, test } from 'vitest';
import { writePreset } from '@/lib/captains-mode/write-preset';
import { preset } from '@/lib/draft/testing/table';
import { act, oldCaptains, post } from '../sockets/testing/clients';
import { startSite } from '../testing/site-process';

const DRAFTS = 40;
const OPTIONS = Array.from({ length: 20 }, (_, index) => `option${index}`);
const sideOf = (turn: number) => (turn % 2 === 0 ? 'host' : 'guest');
// Every third pick is hidden, so the captains must get their secrets back as well as their seats.
const turns = OPTIONS.map((_, turn) => `${sideOf(turn)} pick ${turn % 3 === 0 ? 'hidden' : ''}`);
const format = writePreset(preset([...turns, 'none reveal-all'], OPTIONS.join(' ')));

type Captains = Awaited<ReturnType<typeof oldCaptains>>;
const choose = (captains: Captains, turn: number) =>
  captains[sideOf(turn)].ask('act', act(sideOf(turn).toUpperCase(), 'pick', OPTIONS[turn]!));

test('B18: after kill -9 in the middle of 40 drafts, every acknowledged choice is there and the captains play on', async () => {
  const site = await startSite();
  onTestFinished(site.stop);
  const drafts = await Promise.all(
    Array.from({ length: DRAFTS }, async () => {
      const { draftId } = await post(`${site.url}/api/draft/new`, { preset: format });
      return { draftId, captains: await oldCaptains(site.url, draftId), acknowledged: 0 };
    }),
  );

  let total = 0;
  let killed: Promise<void> | undefined;
  await Promise.allSettled(
    drafts.map(async (draft) => {
      while ((await choose(draft.captains, draft.acknowledged)).status === 'ok') {
        draft.acknowledged++;
        if (++total === DRAFTS * 7 + 13) killed = site.kill();
      }
    }),
  );
  expect(killed).toBeDefined();
  await killed;
  await site.relaunch();

  await Promise.all(
    drafts.map(async ({ draftId, captains: { tokens }, acknowledged }) => {
      const captains = await oldCaptains(site.url, draftId, tokens);
      const [asHost, asGuest] = [captains.host, captains.guest].map((client) => client.all('ack set_role')[0]);
      // The choice that was under way may have been committed without its acknowledgement getting out.
      expect(asHost.nextAction - acknowledged).toBeOneOf([0, 1]);
      expect(asHost.nextAction).toBeLessThan(OPTIONS.length);
      for (let turn = 0; turn < asHost.nextAction; turn++) {
        const [own, other] = sideOf(turn) === 'host' ? [asHost, asGuest] : [asGuest, asHost];
        expect(own.events[turn].chosenOptionId).toBe(OPTIONS[turn]);
        expect(other.events[turn].chosenOptionId).toBe(turn % 3 === 0 ? 'HIDDEN_PICK' : OPTIONS[turn]);
      }

      for (let turn = asHost.nextAction; turn < OPTIONS.length; turn++)
        expect((await choose(captains, turn)).status).toBe('ok');
      await captains.host.nth('disconnect');
      const stored = await (await fetch(`${site.url}/api/draft/${draftId}`)).json();
      expect(stored.events.map((event: any) => event.chosenOptionId ?? event.action)).toEqual([
        ...OPTIONS,
        'REVEAL_ALL',
      ]);
    }),
  );
}, 120_000);
