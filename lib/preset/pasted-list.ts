import { optionFinder } from '@/lib/catalog/find-option';
import { imagesOf } from '@/lib/catalog/listed-options';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { MAX_OPTIONS } from './check-size';
import { type ListFault, type ListRow, listRows } from './list-rows';
import { DEFAULT_CATEGORY, type Option } from './preset';
import { isReserved } from './reserved-ids';

export const MAX_LIST_LENGTH = 256 * 1024;

export type PastedListFault =
  | ListFault
  | { fault: 'too-long' | 'too-many'; count: number; limit: number }
  | { fault: 'long-name'; line: number; limit: number }
  | { fault: 'reserved'; line: number; name: string };

export interface PastedList {
  /** Each once, in the order given. */
  options: Option[];
  /** The ids of those that nothing known matched. */
  custom: string[];
  /** Titles and headers, which are not options. */
  ignored: string[];
  /** Present if two unnamed columns could be names with their categories, or just names. Says how they were read. */
  secondIsCategory?: boolean;
}

interface ListContext {
  /** What a name may stand for, the likeliest first. */
  known: readonly Option[];
  /** For those that the list gives none. */
  category?: string;
  /** The user's answer, in place of the guess. */
  secondIsCategory?: boolean;
}

interface Entry {
  line: number;
  name: string;
  category?: string;
  picture?: string;
}

type Find = ReturnType<typeof optionFinder>;
type Reading = Pick<PastedList, 'ignored' | 'secondIsCategory'> & { entries: Entry[] };

/** Reads names from a spreadsheet or a chat as options: known ones by any spelling, and the rest as custom ones. */
export function readPastedList(text: string, context: ListContext): PastedList | PastedListFault {
  if (text.length > MAX_LIST_LENGTH) return { fault: 'too-long', count: text.length, limit: MAX_LIST_LENGTH };
  const rows = listRows(text);
  if ('fault' in rows) return rows;
  const find = optionFinder(context.known);
  const { entries, ...notes } = readTable(rows) ?? readLoose(rows, find, context.secondIsCategory);

  const options = new Map<string, Option>();
  const custom: string[] = [];
  for (const { line, name, category, picture } of entries) {
    const known = find(name);
    if ([name, category ?? ''].some((part) => [...part].length > MAX_NAME_LENGTH)) {
      return { fault: 'long-name', line, limit: MAX_NAME_LENGTH };
    }
    if (!known && isReserved(name)) return { fault: 'reserved', line, name };
    const option = known ?? { id: name, name, category: DEFAULT_CATEGORY };
    const key = option.id.toLowerCase();
    if (options.has(key)) continue;
    if (!known) custom.push(name);
    const chosen = category || context.category || option.category;
    options.set(key, { ...option, category: chosen, ...(picture && { images: imagesOf(picture) }) });
  }
  if (options.size > MAX_OPTIONS) return { fault: 'too-many', count: options.size, limit: MAX_OPTIONS };
  return { options: withOneSpelling([...options.values()], context.known), custom, ...notes };
}

/** "Water" and "water." are one category, spelled as it was first met. */
function withOneSpelling(options: Option[], known: readonly Option[]): Option[] {
  const keyOf = ({ category }: Option): string => category.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  const spellings = new Map([...known, ...options].reverse().map((option) => [keyOf(option), option.category]));
  return options.map((option) => ({ ...option, category: spellings.get(keyOf(option)) ?? option.category }));
}

const HEADERS = {
  name: /^((option|map|civ|civili[sz]ation|god)([ _]?name)?|name)s?$/i,
  category: /^(categor(y|ies)|type|group)$/i,
  picture: /^(picture|image|icon)s?([ _]?url)?$|^url$/i,
};

const filled = ({ cells }: ListRow): string[] => cells.filter(Boolean);

/** A table whose header names its columns. Whatever stands above the header is a title. */
function readTable(rows: ListRow[]): Reading | undefined {
  const isHeader = (row: ListRow): boolean => row.cells.some((cell) => HEADERS.name.test(cell));
  const at = rows.findIndex((row) => filled(row).length > 1 && isHeader(row));
  const header = rows[at];
  if (!header || rows.slice(0, at).some((row) => filled(row).length >= filled(header).length)) return undefined;
  const column = (pattern: RegExp): number => header.cells.findIndex((cell) => pattern.test(cell));
  const [category, picture] = [column(HEADERS.category), column(HEADERS.picture)];
  const names = header.cells.flatMap((cell, index) => (HEADERS.name.test(cell) ? [index] : []));
  const entries = rows
    .slice(at + 1)
    .flatMap(({ line, cells }) =>
      names
        .map((index) => ({ line, name: cells[index] ?? '', category: cells[category], picture: cells[picture] }))
        .filter(({ name }, index) => name !== '' && name !== header.cells[names[index] ?? 0]),
    );
  return { entries, ignored: rows.slice(0, at + 1).map((row) => filled(row).join(', ')) };
}

/** Names in any arrangement, or two columns of which the second is the category. */
function readLoose(all: ListRow[], find: Find, answer: boolean | undefined): Reading {
  const isHeading = (cells: string[]): boolean =>
    cells.length === 1 && cells.every((cell) => /:$|^#+ /.test(cell) || (HEADERS.name.test(cell) && !find(cell)));
  const ignored = all.map(filled).filter(isHeading).flat();
  const rows = all
    .filter((row) => !isHeading(filled(row)))
    // A number in front of a name only counts the rows.
    .map((row) => ({
      ...row,
      cells: filled(row).filter((cell, at, cells) => at > 0 || cells.length === 1 || !/^\d+\.?$/.test(cell)),
    }));

  const seconds = rows.flatMap(({ cells }) => cells[1] ?? []);
  const twoColumns = seconds.length > 0 && rows.length > 1 && rows.every(({ cells }) => cells.length <= 2);
  const guess =
    new Set(seconds.map((cell) => cell.toLowerCase())).size < seconds.length ||
    (!seconds.some(find) && seconds.length === rows.length && rows.some(({ cells }) => find(cells[0] ?? '')));
  const secondIsCategory = twoColumns ? (answer ?? guess) : undefined;
  const entries = rows.flatMap(({ line, cells }): Entry[] =>
    secondIsCategory
      ? [{ line, name: cells[0] ?? '', category: cells[1] }]
      : cells.flatMap((cell) => namesInProse(cell, find)).map((name) => ({ line, name })),
  );
  return { entries, ignored, secondIsCategory };
}

/** Takes "Bans: Franks and Huns." apart, but only where that gives known names: "Hill and Dale" is one. */
function namesInProse(cell: string, find: Find): string[] {
  if (find(cell)) return [cell];
  const parts = cell
    .replace(/^[^:]*: |^(and|or) |[.!]$/gi, '')
    .split(/ (?:and|or|&) |[,;/]/i)
    .map((part) => part.trim())
    .filter(Boolean);
  return parts.length > 0 && parts.every(find) ? parts : [cell];
}
