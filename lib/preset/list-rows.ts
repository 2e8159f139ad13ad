import Papa from 'papaparse';

export interface ListRow {
  /** Counted from one. */
  line: number;
  /** Trimmed. Columns keep their places, so some may be empty. */
  cells: string[];
}

export type ListFault = { fault: 'binary' } | { fault: 'quotes'; line: number };

/** Splits text from a spreadsheet, a CSV file or a chat into rows of cells, and leaves out the empty rows. */
export function listRows(pasted: string): ListRow[] | ListFault {
  if (pasted.includes('\0')) return { fault: 'binary' };
  const text = pasted
    .normalize('NFC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[\uFEFF\u200B\u200E\u200F\u2060\u00AD\x1a]/g, '')
    .replace(/[^\S\n\t]+/g, ' ')
    // Excel's hint, a chat's code fence and the rule under a Markdown header become empty lines.
    .replace(/^sep=.$|^ ?```[a-z]* ?$|^[ |:=-]+$/gim, '')
    .replace(/```/g, '');
  const delimiter = delimiterOf(text);
  // Papa takes a quote for the start of a cell only directly after the delimiter.
  const tight = text.replace(new RegExp(`(^|[${delimiter}]) "`, 'gm'), '$1"').replace(/" $/gm, '"');
  const { data, errors } = Papa.parse<string[]>(tight, { delimiter, newline: '\n' });

  let line = 1;
  const rows = data.map((cells) => {
    const row = { line, cells: cells.map(cleanCell) };
    line += cells.join().split('\n').length;
    return row;
  });
  const [error] = errors;
  if (error) return { fault: 'quotes', line: rows[error.row ?? 0]?.line ?? 1 };
  return rows.filter(({ cells }) => cells.some(Boolean));
}

/** The mark that most lines hold. A tab at the edge of a line may be stray, and a mark in quotes is part of a name. */
function delimiterOf(text: string): string {
  const lines = text
    .replace(/"[^"]*"/g, 'x')
    .split('\n')
    .map((line) => line.trim());
  const count = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  return ['\t', ';', ',', '|', '，', '、'].reduce((best, mark) => (count(mark) > count(best) ? mark : best));
}

/** Takes off a list's bullet or number, and a chat's bold marks. */
function cleanCell(cell: string): string {
  return cell
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/^(> )?([-*–—] |[•·▪] ?|\d{1,4}[.)] )?/, '')
    .replace(/^(\*\*|__|`)(.+)\1(:?)$/, '$2$3')
    .trim();
}
