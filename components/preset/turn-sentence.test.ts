import { createTranslator } from 'next-intl';
import { expect, test } from 'vitest';
import { blindPair, newTurn } from '@/lib/preset/new-turn';
import { messages } from '@/messages/en';
import { turnSentence } from './turn-sentence';

const t = createTranslator({ locale: 'en', messages, namespace: 'rules' });

test.each([
  [newTurn('host', 'ban', { hidden: true }), 'Host bans one option for both sides, hidden until revealed'],
  [newTurn('guest', 'ban', { exclusivity: 'nonexclusive' }), 'Guest bans one option for Host'],
  [newTurn('host', 'pick', { exclusivity: 'exclusive' }), 'Host picks one option, leaving it open to Guest'],
  [newTurn('host', 'snipe', { executor: 'guest' }), 'Host snipes one of Guest’s picks, chosen by Guest'],
  [newTurn('guest', 'steal', { executor: 'none' }), 'Guest steals one of Host’s picks, drawn at random'],
  [newTurn('none', 'pick'), 'The server picks one option for neither side, drawn at random'],
  [newTurn('none', 'ban', { executor: 'host' }), 'Host bans one option for both sides'],
  [newTurn('none', 'reveal-bans'), 'Hidden bans are revealed'],
])('%#: %j', (turn, sentence) => {
  expect(turnSentence(t, [turn], 0)).toBe(sentence);
});

test('both turns of a pair name the other side', () => {
  expect([0, 1].map((index) => turnSentence(t, blindPair('snipe'), index))).toEqual([
    'Host snipes one of Guest’s picks, at the same time as Guest, hidden until revealed',
    'Guest snipes one of Host’s picks, at the same time as Host, hidden until revealed',
  ]);
});
