import { expect, test } from 'vitest';
import { preset } from '@/lib/draft/testing/table';
import { loadDraft } from '../drafts/load-draft';
import { getPreset } from './get-preset';
import { releasePresetsOf } from './owner-data';
import { ratesOf, recentDraftsOf } from './preset-drafts';
import { testLibrary } from './testing/library';
import { playedDraft } from './testing/played-draft';

const TURNS = ['host ban', 'host pick nonexclusive', 'guest pick nonexclusive'];
const cup = preset(TURNS);

test('rates count what captains chose in finished public drafts, out of those that offered the option', async () => {
  const { db, add } = await testLibrary();
  const presetId = await add('', { preset: cup });
  const stored = (await getPreset(db, presetId))!;
  const play = (choices: string, more = {}) => playedDraft(db, { preset: cup, presetId, ...more }, choices.split(' '));
  const rates = async () => {
    const { drafts, options } = await ratesOf(db, stored);
    return [drafts, ...options.map(({ option, pick, ban, offered }) => `${option.id} ${pick} ${ban} of ${offered}`)];
  };
  expect(await rates()).toEqual([0]);

  const first = await play('a b b');
  await play('c d d', { private: true });
  await play('c d d', { bot: 'guest' });
  await play('c d');
  await play('c d d', { presetId: undefined });
  expect(await rates()).toEqual([1, 'a 0 1 of 1', 'b 1 0 of 1', 'c 0 0 of 1', 'd 0 0 of 1']);
  expect(await recentDraftsOf(db, stored)).toMatchObject([{ id: first }]);

  await play('c:timeout b d:random', { preset: preset(TURNS, 'b c d') });
  const both = [2, 'a 0 1 of 1', 'b 2 0 of 2', 'c 0 0 of 2', 'd 0 0 of 2'];
  expect(await Promise.all([rates(), rates()])).toEqual([both, both]);

  await db.draft.update({ where: { id: first }, data: { listed: false } });
  expect(await rates()).toEqual([1, 'b 1 0 of 1', 'c 0 0 of 1', 'd 0 0 of 1']);
});

test('a draft stays whole when its private preset goes with the owner’s account', async () => {
  const { db, add } = await testLibrary();
  const presetId = await add('', { preset: cup, visibility: 'private' });
  const id = await playedDraft(db, { preset: cup, presetId }, ['a', 'b', 'c']);
  const before = await loadDraft(db, id);
  await db.$transaction((tx) => releasePresetsOf(tx, 'me'));
  expect(await loadDraft(db, id)).toEqual({ ...before, presetId: null });
});
