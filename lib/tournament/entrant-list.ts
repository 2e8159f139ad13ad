import Papa from 'papaparse';
import { nameKey } from '@/lib/account/credentials';
import { unescapeCell } from '@/lib/csv';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { oneLine } from './inputs';
import { MAX_ENTRANTS, MAX_MEMBERS } from './limits';
import type { EntrantInput } from './tournament-commands';
import type { EntrantView } from './views';

/** Each has a sentence in `tournament.list.problem`. */
export type ListProblem =
  | { problem: 'empty' | 'too-large' | 'not-text' | 'no-header' }
  | { problem: 'open-quote' | 'no-name' | 'extra-cells'; line: number }
  | { problem: 'bad-seed' | 'bad-letters'; line: number; value: string }
  | { problem: 'long-name' | 'many-members'; line: number; limit: number }
  | { problem: 'duplicate' | 'duplicate-seed'; line: number; value: string; first: number }
  | { problem: 'too-many'; count: number; limit: number };

/** `skipped` is what stood above the header. */
export type EntrantList =
  { ok: true; entrants: EntrantInput[]; skipped: string[] } | { ok: false; problems: ListProblem[] };

interface Row {
  line: number;
  cells: string[];
}

/** Of several that could be the name, the first here is. */
const NAME_HEADINGS = [
  'team',
  'teamname',
  'name',
  'entrant',
  'participant',
  'player',
  'playername',
  'nickname',
  'nick',
  'displayname',
  'ingamename',
  'ign',
  'names',
  'teams',
  'entrants',
  'participants',
  'players',
];
const SEED_HEADING = /^(?:seed|seeding)$/;
const MEMBERS_HEADING = /^(?:members|players|roster|(?:member|player)\d+)$/;
const ACCOUNT_HEADING = /^(?:account|captainaccount|captainsaccount)$/;

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down, not counting blank rows, a header is looked for. */
const HEADER_DEPTH = 6;

/** Reads a pasted list of names, one a line, or a table with a header as any spreadsheet saves it. Best seed first. */
export function readEntrantList(source: string): EntrantList {
  if (/[\0-\x08]/.test(source)) return failed({ problem: 'not-text' });
  // Excel's hint of the delimiter and a chat's code fences become blank rows, so that line numbers stay right.
  const text = source
    .replace(/\r\n?/g, '\n')
    .replace(/^\uFEFF*(?:"?sep=.?"?(?=\n))?/i, '')
    .replace(/^```\w* *$/gm, '');
  const tables = DELIMITERS.map((delimiter) => split(text, delimiter));
  const [headed] = tables
    .map((table) => ({ ...table, ...findHeader(table.rows) }))
    .filter(({ width }) => width > 0)
    .sort((a, b) => b.width - a.width || strays(a.rows) - strays(b.rows));
  if (!headed) return readPlainList(text, tables);
  if (headed.openQuote) return failed({ problem: 'open-quote', line: headed.openQuote });
  const skipped = headed.rows.slice(0, headed.at).map(({ cells }) => cells.filter(Boolean).join(' '));
  return readRows(headed.rows[headed.at]?.cells ?? [], headed.rows.slice(headed.at + 1), skipped);
}

/** The rows that `readEntrantList` reads back as the same entrants. */
export function entrantRows(entrants: EntrantView[]): (string | number)[][] {
  const width = Math.max(0, ...entrants.map(({ members }) => members.length));
  const players = Array.from({ length: width }, (_, index) => index);
  return [
    ['Seed', 'Name', 'Account', ...players.map((index) => `Player ${index + 1}`)],
    ...entrants.map(({ seed, name, account, members }) => [
      seed,
      name,
      account ?? '',
      ...players.map((index) => members[index] ?? ''),
    ]),
  ];
}

export function splitMembers(text: string): string[] {
  return text.split(/[,;]/).map(oneLine).filter(Boolean);
}

const failed = (...problems: ListProblem[]): EntrantList => ({ ok: false, problems });
const headingKey = (cell: string): string => nameKey(cell).replace(/[^\p{Letter}\p{Number}]/gu, '');
const filled = ({ cells }: Row): number => cells.filter(Boolean).length;

const severalCells = (rows: Row[]): number => rows.filter((row) => filled(row) > 1).length;

/** A comma in a few names is part of them. One in most lines means columns. */
const hasColumns = (rows: Row[]): boolean => severalCells(rows) > rows.length / 2;
const strays = (rows: Row[]): number => (hasColumns(rows) ? 0 : severalCells(rows));

function split(text: string, delimiter: string): { rows: Row[]; openQuote: number | undefined } {
  // A space before an opening quote would make the quote part of the name.
  const snug = text.replace(new RegExp(`(^|[${delimiter}]) +"`, 'gm'), '$1"');
  const { data, errors } = Papa.parse<string[]>(snug, { delimiter, newline: '\n' });
  let next = 1;
  const rows = data.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    return { line, cells: cells.map((cell) => unescapeCell(oneLine(cell))) };
  });
  const broken = errors.find(({ type }) => type === 'Quotes');
  return { rows: rows.filter(filled), openQuote: broken && rows[broken.row ?? 0]?.line };
}

/** The widest row that names the entrants' column: a title such as "Players" has fewer cells, or comes earlier. */
function findHeader(rows: Row[]): { at: number; width: number } {
  const widths = rows
    .slice(0, HEADER_DEPTH)
    .map((row) => row.cells.map(headingKey))
    .map((keys) =>
      keys.some((key) => NAME_HEADINGS.includes(key)) ? keys.filter(isHeading).length + keys.length / 1000 : 0,
    );
  const width = Math.max(0, ...widths);
  return { at: widths.indexOf(width), width };
}

function isHeading(key: string): boolean {
  return (
    NAME_HEADINGS.includes(key) || [SEED_HEADING, MEMBERS_HEADING, ACCOUNT_HEADING].some((heading) => heading.test(key))
  );
}

function readPlainList(text: string, tables: { rows: Row[]; openQuote: number | undefined }[]): EntrantList {
  const [commas = [], semicolons = [], tabs = []] = tables.map(({ rows }) => rows);
  if (hasColumns(commas) || hasColumns(semicolons) || severalCells(tabs) > 0) return failed({ problem: 'no-header' });
  // A spreadsheet quotes its one column, and pads it with delimiters.
  const padded = tables.filter(({ rows, openQuote }) => !openQuote && rows.every((row) => filled(row) === 1));
  const length = ({ rows }: { rows: Row[] }): number => rows.flatMap(({ cells }) => cells).join('').length;
  const [tightest] = padded.sort((a, b) => length(a) - length(b));
  const rows = tightest?.rows ?? text.split('\n').map((line, index) => ({ line: index + 1, cells: [oneLine(line)] }));
  return readRows(
    ['name'],
    rows.filter(filled).map(({ line, cells }) => ({ line, cells: cells.filter(Boolean) })),
    [],
  );
}

function readRows(header: string[], rows: Row[], skipped: string[]): EntrantList {
  const keys = header.map(headingKey);
  const nameAt = keys.indexOf(NAME_HEADINGS.find((heading) => keys.includes(heading)) ?? '');
  const body = rows.filter(({ cells }) => header.length === 1 || cells.map(headingKey).join() !== keys.join());
  if (body.length === 0) return failed({ problem: 'empty' });
  if (body.length > MAX_ENTRANTS) return failed({ problem: 'too-many', count: body.length, limit: MAX_ENTRANTS });

  const problems: ListProblem[] = [];
  const [nameLines, seedLines] = [new Map<string, number>(), new Map<number, number>()];
  const read = body.map(({ line, cells }) => {
    const under = (heading: RegExp): string => cells[keys.findIndex((key) => heading.test(key))] ?? '';
    const name = cells[nameAt] ?? '';
    const members = keys.flatMap((key, at) => {
      const cell = at !== nameAt && MEMBERS_HEADING.test(key) ? cells[at] : '';
      return cell ? (/\d$/.test(key) ? [cell] : splitMembers(cell)) : [];
    });
    const account = under(ACCOUNT_HEADING);
    const seedText = under(SEED_HEADING);
    const seed = seedText ? readSeed(seedText) : Infinity;

    const [sameName, sameSeed] = [nameLines.get(nameKey(name)), seedLines.get(seed)];
    if (cells.slice(header.length).some(Boolean)) problems.push({ problem: 'extra-cells', line });
    else if (!name) problems.push({ problem: 'no-name', line });
    else if (name.includes('\uFFFD')) problems.push({ problem: 'bad-letters', line, value: name });
    else if ([name, account, ...members].some((text) => text.length > MAX_NAME_LENGTH))
      problems.push({ problem: 'long-name', line, limit: MAX_NAME_LENGTH });
    else if (members.length > MAX_MEMBERS) problems.push({ problem: 'many-members', line, limit: MAX_MEMBERS });
    else if (sameName) problems.push({ problem: 'duplicate', line, value: name, first: sameName });
    else if (Number.isNaN(seed)) problems.push({ problem: 'bad-seed', line, value: seedText });
    else if (seedText && sameSeed) problems.push({ problem: 'duplicate-seed', line, value: seedText, first: sameSeed });
    nameLines.set(nameKey(name), sameName ?? line);
    seedLines.set(seed, sameSeed ?? line);
    return { seed, entrant: { name, members, account } };
  });
  if (problems.length > 0) return failed(...problems);
  return { ok: true, entrants: read.sort((a, b) => a.seed - b.seed || 0).map(({ entrant }) => entrant), skipped };
}

/** NaN unless it is a whole number, however a spreadsheet has formatted it. */
function readSeed(text: string): number {
  const digits = /^[#+']? ?(\d+(?:[.,]\d{0,2})?(?:e\+?\d+)?)$/i.exec(text.normalize('NFKC'))?.[1];
  const seed = Number(digits?.replace(',', '.'));
  return Number.isSafeInteger(seed) ? seed : NaN;
}
