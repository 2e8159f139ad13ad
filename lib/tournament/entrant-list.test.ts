import { describe, expect, test } from 'vitest';
import { writeCsv } from '@/lib/csv';
import { decodeText } from '@/lib/text-file';
import { entrantRows, readEntrantList } from './entrant-list';

const CLEAN = 'Seed,Name\n2,Zoë\n1,"Sørensen, the Bold"\n3,Œil d’Aigle\n';
const NAMES = ['Sørensen, the Bold', 'Zoë', 'Œil d’Aigle'];

function names(file: string | Uint8Array) {
  const list = readEntrantList(decodeText(typeof file === 'string' ? Buffer.from(file) : file));
  return list.ok ? list.entrants.map(({ name }) => name) : list.problems;
}

const SEMICOLONS = 'Seed;Name\r\n2;Zoë\r\n1;Sørensen, the Bold\r\n3;Œil d’Aigle\r\n';
const windows1252 = (text: string) => Buffer.from(text.replace('Œ', '\x8c').replace('’', '\x92'), 'latin1');

describe('a list as spreadsheets save it gives the same entrants', () => {
  test.each([
    ['clean', CLEAN],
    ['semicolons', SEMICOLONS],
    ['tabs in UTF-16', Buffer.from(`\uFEFF${SEMICOLONS.replaceAll(';', '\t')}`, 'utf16le')],
    ['a BOM', `\uFEFF${CLEAN}`],
    ['Windows-1252', windows1252(SEMICOLONS)],
    ['a title row', `Winter Cup 2027, entrants\n\n${CLEAN}`],
    ['a title that is also a heading', `Players;\n${SEMICOLONS}`],
    ['blank rows', `;\n${SEMICOLONS.replaceAll('\r\n', '\r\n;\r\n \r\n')}`],
    ['a header in another case', CLEAN.replace('Seed,Name', ' SEED , name ')],
    ['Excel’s delimiter hint', `sep=;\r\n${SEMICOLONS}`],
    [
      'other columns, and an empty one first',
      ',Elo,Name,Seed,\n,1900,Zoë,2.0,\n,2100, "Sørensen, the Bold",#1,\n,1800,Œil d’Aigle,,',
    ],
    ['a chat’s code fence', `\`\`\`csv\n${CLEAN.replace('2,', '2E+00,')}\`\`\``],
    ['decomposed letters', CLEAN.normalize('NFD')],
    ['names pasted one a line', ` ${NAMES.join(' \n\n')}`],
    ['one column, quoted and padded', NAMES.map((name) => `"${name}",,`).join('\n')],
    ['one column under a header', `Player\n${NAMES.join('\n')}`],
    ['all at once', windows1252(`Winter Cup;\r\n;\r\n${SEMICOLONS.replace('Seed;Name', 'SEED;NAME')};\r\n`)],
  ])('%s', (_, file) => expect(names(file)).toEqual(NAMES));
});

test('teams have their players in one cell or in several', () => {
  const team = { name: 'Wolves', members: ['Ann', 'Bo'], account: 'ann' };
  for (const table of [
    'Team;Players;Account\nWolves;Ann, Bo;ann',
    'Player 1,Player 2,Team,Account\nAnn,Bo,Wolves,ann',
  ]) {
    expect(readEntrantList(table)).toEqual({ ok: true, entrants: [team], skipped: [] });
  }
});

test('what stands above the header is shown as left out', () => {
  expect(readEntrantList('Ann\nTeam\nBo')).toMatchObject({ entrants: [{ name: 'Bo' }], skipped: ['Ann'] });
});

test.each([
  [
    'Name\nAnn\n\nBo\nANN\nbo ',
    [
      { problem: 'duplicate', value: 'ANN', line: 5, first: 2 },
      { problem: 'duplicate', value: 'bo', line: 6, first: 4 },
    ],
  ],
  ['Name,Seed\nAnn,1\nBo,1', [{ problem: 'duplicate-seed', value: '1', line: 3, first: 2 }]],
  [
    'Name,Seed\n"Ann\nLee",first\n,2',
    [
      { problem: 'bad-seed', value: 'first', line: 2 },
      { problem: 'no-name', line: 4 },
    ],
  ],
  ['Seed,Name\n1,Lee, Ann', [{ problem: 'extra-cells', line: 2 }]],
  ['Seed,Name\n1,Ann\n2,"Bo\n3,Cy', [{ problem: 'open-quote', line: 3 }]],
  ['1;Ann\n2;Bo', [{ problem: 'no-header' }]],
  ['Cup\nNr;Spieler\n1;Ann\n2;Bo', [{ problem: 'no-header' }]],
  ['Name\n', [{ problem: 'empty' }]],
  ['PK\x03\x04\x14\x00', [{ problem: 'not-text' }]],
  ['x'.repeat(101), [{ problem: 'long-name', line: 1, limit: 100 }]],
])('%j is refused with its cause', (file, problems) => expect(names(file)).toEqual(problems));

test('an exported name stays text, and is read back as it was', () => {
  const risky = ['=1+1', '+cmd', '-2', '@SUM(A1)', 'a;=1+1', 'say "hi"'];
  const entrants = risky.map((name, at) => ({
    id: name,
    name,
    seed: at + 1,
    members: [],
    withdrawn: false,
    account: null,
    captain: 'none' as const,
  }));
  const csv = writeCsv(entrantRows(entrants));
  expect(csv.split('\r\n').slice(1, 6)).toEqual([
    `1,"'=1+1",`,
    `2,"'+cmd",`,
    `3,"'-2",`,
    `4,"'@SUM(A1)",`,
    '5,"a;=1+1",',
  ]);
  expect(names(csv)).toEqual(risky);
});
