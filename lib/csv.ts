import Papa from 'papaparse';

/** What a spreadsheet would run as a formula, even behind spaces. The full-width signs count in East Asian versions. */
const FORMULA = /^(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;

export type Cell = string | number | null;

/** Every CSV that the site gives out. Text that looks like a formula gets an apostrophe; the BOM tells Excel it is UTF-8. */
export function writeCsv(rows: Cell[][]): string {
  // Where the list separator is a semicolon, an unquoted one would begin a new cell, which could be a formula.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA, quotes })}\r\n`;
}

/** Undoes the apostrophe, so that an exported list can be read again. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}

/** `name` must be plain ASCII of our own choosing, as it goes into a header. */
export function csvResponse(name: string, rows: Cell[][]): Response {
  const headers = {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${name}.csv"`,
  };
  return new Response(writeCsv(rows), { headers });
}
