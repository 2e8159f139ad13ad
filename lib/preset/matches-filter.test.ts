import { expect, test } from 'vitest';
import { matchesOption } from './matches-filter';

test.each([
  ['Äthiopier', 'Ethiopians', 'athi', true],
  ['Äthiopier', 'Ethiopians', 'ethi', true],
  ['Äthiopier', 'Ethiopians', 'franks', false],
  ['Słowianie', 'Slavs', 'SLOW', true],
  ['Jeanne d‘Arc', 'aoe4.JeanneDArc', "d'arc", true],
  ['法兰克', 'Franks', '兰克', true],
  ['法兰克', 'Franks', 'ｆｒａ', true],
])('%s (%s) filtered by "%s": %s', (label, name, filter, found) => {
  expect(matchesOption({ option: { name }, label }, filter)).toBe(found);
});
