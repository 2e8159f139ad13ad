import { expect, test } from 'vitest';
import { CIVILISATIONS } from '@/lib/catalog/civilisations';
import { MAPS } from '@/lib/catalog/maps';
import { decodeText } from '@/lib/text-file';
import { type PastedList, readPastedList } from './pasted-list';

const known = [...CIVILISATIONS, ...MAPS];
const read = (text: string, context = {}) => readPastedList(text, { known, ...context }) as PastedList;
const ids = (text: string) => read(text).options.map(({ id }) => id);
const categories = (list: PastedList) => list.options.map(({ id, category }) => `${id}: ${category}`);

const CLEAN = 'Mayans\nFranks\nLe Grand Fossé\nMy Lake';

test.each([
  ['one on each line', CLEAN],
  ['UTF-16 with a BOM and CRLF', decodeText(Buffer.from(`\uFEFF${CLEAN.replaceAll('\n', '\r\n')}\r\n`, 'utf16le'))],
  ['Windows-1252', decodeText(Buffer.from(CLEAN, 'latin1'))],
  ['other spellings', '\uFEFFmaya\rFRANKS\rle grand fosse\rMy Lake\rmy lake\rMayans'],
  ['stray spaces and blank rows', '\n Maya\t\n\n\u00a0Franks\u200b \n \nLe  Grand Fosse\u0301\nMy\u00a0Lake\n\n'],
  ['commas', 'Maya, Franks,Le Grand Fossé , "My Lake",'],
  ['semicolons', 'sep=;\nMaya;Franks;Le Grand Fossé\n;;\nMy Lake;;'],
  ['a block of cells', 'Maya\tFranks\nLe Grand Fossé\tMy Lake'],
  ['a column with its header', 'Name\n"Maya"\n"Franks"\n"Le Grand Fossé"\n"My Lake"'],
  ['numbered rows', '1\tMaya\n2\tFranks\n3\tLe Grand Fossé\n4\tMy Lake'],
  ['a chat list', '```\n**Week 3:**\n1. Maya\n2) **Franks**\n- Le Grand Fossé\n• My Lake\n```'],
  ['a chat sentence', 'Civs: Maya and Franks.\nLe Grand Fossé\nMy Lake'],
  [
    'a Markdown table',
    '| Map | By |\n|---|---|\n| Maya | a |\n| Franks | b |\n| Le Grand Fossé | c |\n| My Lake | d |',
  ],
])('%s gives the same options', (_, text) => {
  expect(ids(text)).toEqual(['Mayans', 'Franks', 'le-grand-foss-', 'My Lake']);
  expect(read(text)).toMatchObject({ options: read(CLEAN).options, custom: ['My Lake'] });
});

test('a header names the columns, in any order and under a title', () => {
  const list = read(
    'Autumn cup;;\n\nCategory;Map name;Image URL\nWater;islands;\nwater;"Sea; rough";https://example.org/s.png',
  );
  expect(categories(list)).toEqual(['islands: Water', 'Sea; rough: Water']);
  expect(list.options[1]!.images!.emblem).toBe('https://example.org/s.png');
  expect(list.ignored).toEqual(['Autumn cup', 'Category, Map name, Image URL']);
});

test('two columns without a header are guessed at, and the guess can be overruled', () => {
  const text = 'Arabia\topen\nArena\tclosed';
  expect(categories(read(text))).toEqual(['arabia: open', 'arena: closed']);
  expect(read(text).secondIsCategory).toBe(true);
  expect(read(text, { secondIsCategory: false }).custom).toEqual(['open', 'closed']);
  expect(read('Arabia, Arena\nIslands, Nomad').secondIsCategory).toBe(false);
});

test('a category that is given goes to the rows that have none', () => {
  expect(categories(read('name,category\nArabia,\nIslands,water', { category: 'land' }))).toEqual([
    'arabia: land',
    'islands: water',
  ]);
});

test('one tab inside a name does not make a table of commas into one of tabs', () => {
  expect(categories(read('Name,Category\nBlack\tForest,land\nArena,LAND.'))).toEqual([
    'black-forest: land',
    'arena: land',
  ]);
});

test('a name that only looks like a sentence stays whole', () => {
  expect(ids('Salt and Pepper\nCup: final\n1066')).toEqual(['Salt and Pepper', 'Cup: final', '1066']);
});

test.each([
  ['PK\x03\x04\0\0', { fault: 'binary' }],
  ['Arabia\n\n"Arena\nNomad', { fault: 'quotes', line: 3 }],
  [`Arabia\n${'x'.repeat(101)}`, { fault: 'long-name', line: 2 }],
  ['Arabia\nrandom', { fault: 'reserved', line: 2, name: 'random' }],
  [Array.from({ length: 2001 }, (_, index) => `m${index}`).join(), { fault: 'too-many', count: 2001 }],
])('a list that cannot be read names the cause (%#)', (text, fault) => {
  expect(read(text)).toMatchObject(fault);
});
