import { expect, test } from 'vitest';
import { inEnglish } from '@/lib/fault';
import { settingFault } from './setting-fault';
import { readShareQuery } from './share-link';
import { LINK_DEFAULTS } from './share-link-defaults';

test.each([
  ['startLevel=99', 'startLevel must be a whole number from 1 to 15.'],
  ['mode=dig&boardHeight=8&garbageRows=6', 'leave 4 rows of the board free'],
  ['platform=amiga', 'platform must be one of windows, '],
  ['keys.hold=Z', 'keys.hold must name a key that no other control has'],
  ['pieces.T.colour=beige', 'a colour that no other piece has'],
  ['constructor=1', '"constructor" is not a setting.'],
])('the page explains %s', (query, words) => {
  expect(inEnglish(settingFault(readShareQuery(query).problems[0]!))).toContain(words);
});

test('only switches are said to be true or false', () => {
  const fields = Object.keys(LINK_DEFAULTS);
  expect(fields.filter((field) => settingFault({ field, message: '' }).key === 'setting.onOrOff')).toEqual(
    fields.filter((field) => typeof LINK_DEFAULTS[field] === 'boolean'),
  );
});
