import { expect, test } from 'vitest';
import { labelsIn } from '@/lib/catalog/option-label';
import { compileMessages } from '@/lib/i18n/compile-messages';
import { LANGUAGES } from '@/lib/i18n/languages';
import { withFallback } from '@/lib/i18n/with-fallback';
import { hasSharedData, readSharedJson } from '@/lib/testing/shared-data';
import { chooseLanguage } from './choose-language';
import { loadMessages } from './load-messages';

test.each([
  ['de-AT,de;q=0.9,en;q=0.8', 'de'],
  ['en-US,en;q=0.9,de;q=0.8', 'en'],
  ['de;q=0.5,fr', 'fr'],
  ['ja,pl;q=0.5', 'pl'],
  ['es-419', 'es'],
  ['fr-CA', 'fr'],
  ['pt-PT', 'pt-BR'],
  ['pt-PT,pt;q=0.9,en-US;q=0.8,en;q=0.7', 'pt-BR'],
  ['zh', 'zh-CN'],
  ['zh-SG', 'zh-CN'],
  ['zh-Hans-HK', 'zh-CN'],
  ['zh-HK', 'zh-TW'],
  ['zh-HK,zh;q=0.9,en;q=0.8', 'zh-TW'],
  ['zh-HK,en;q=0.5', 'zh-TW'],
  ['zh-Hant', 'zh-TW'],
  ['ZH-tw', 'zh-TW'],
  ['de;q=0', 'en'],
  ['ja', 'en'],
  ['*', 'en'],
  ['', 'en'],
  ['<b>,x_y;;q=,de', 'de'],
])('a browser that accepts "%s" gets %s', (acceptLanguage, language) => {
  expect(chooseLanguage({ address: '/', acceptLanguage })).toBe(language);
});

test.each([
  ['/', 'fr', 'fr'],
  ['/', 'constructor', 'pl'],
  ['/presets?lang=de', undefined, 'pl'],
  ['/overlay/draft/abcde?lang=de', 'fr', 'de'],
  ['/overlay/match/x?swap=true&lng=de-DE', undefined, 'de'],
  ['/overlay/draft/abcde?lang=nonsense!', 'fr', 'fr'],
  ['/overlay/draft/abcde/setup?lang=de', undefined, 'pl'],
  ['/draft/abcde?lang=de', undefined, 'de'],
  ['/draft/abcde?lang=de', 'fr', 'fr'],
])('%s with the cookie %s, in a Polish browser, is in %s', (address, cookie, language) => {
  expect(chooseLanguage({ address, cookie, acceptLanguage: 'pl' })).toBe(language);
});

test('English stands in for a missing key, group or file', () => {
  const english = { a: { one: 'one', two: 'two', more: { three: 'three' } }, b: { four: 'four' } };
  expect(withFallback({ a: { one: 'eins', more: 'mehr', old: 'alt' } }, english)).toEqual({
    ...english,
    a: { ...english.a, one: 'eins' },
  });
  expect(withFallback(undefined, english)).toEqual(english);
});

test('an option goes by its local name, unless its author has named it', () => {
  const label = labelsIn(loadMessages('de').optionNames);
  const names = ['Franks', 'aoe4.HolyRomanEmpire', 'Mayans', 'Arabia', 'Franks (mirror)', 'constructor'];
  expect(names.map((name) => label({ name }))).toEqual([
    'Franken',
    'Heiliges Römisches Reich',
    'Maya',
    'Arabia',
    'Franks (mirror)',
    'constructor',
  ]);
});

test.skipIf(!hasSharedData).each(LANGUAGES)('the browser gets the names that players know in %s', (language) => {
  const sets = Object.entries<object>(readSharedJson('option-names.json')).find(([tag]) => tag.startsWith(language))!;
  const known = Object.values(sets[1]).flatMap(Object.entries);
  const label = labelsIn(compileMessages({ ...loadMessages(language).optionNames }));
  expect(known.map(([name]) => [name, label({ name })])).toEqual(known);
});
