import { expect, test } from 'vitest';
import { preset } from '@/lib/draft/testing/table';
import { legalStart, playOn } from './walk';

const TURNS = ['host pick', 'none pause', 'guest pick', 'host pick', 'guest snipe'];
const first = ([option]: string[]) => option;

test('playing on stops at a stuck turn, and skips it when asked again', () => {
  const short = preset(TURNS, 'a b');
  const stuck = playOn(short, [], first);
  expect(stuck).toEqual([{ turn: 0, option: 'a' }, { turn: 1 }, { turn: 2, option: 'b' }]);
  expect(playOn(short, stuck, first).slice(3)).toEqual([
    { turn: 3, option: 'SKIPPED' },
    { turn: 4, option: 'a' },
  ]);
});

test.each([
  ['nothing', TURNS, 'a b', 5],
  ['an option removed', TURNS, 'a c', 2],
  ['an option for the skipped turn', TURNS, 'a b c', 3],
  ['a pause made a choice', TURNS.with(1, 'host ban'), 'a b', 1],
  ['a choice made a pause', TURNS.with(0, 'none pause'), 'a b', 0],
  ['the last turn removed', TURNS.slice(0, 4), 'a b', 4],
])('after an edit, the moves that are still legal stay: %s', (_, turns, options, kept) => {
  const short = preset(TURNS, 'a b');
  const moves = playOn(short, playOn(short, [], first), first);
  expect(legalStart(preset(turns, options), moves)).toEqual(moves.slice(0, kept));
});
