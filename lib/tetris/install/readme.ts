import common from '@/messages/en/common.json' with { type: 'json' };
import messages from '@/messages/en/tetris.json' with { type: 'json' };
import { type GuideBlock, installGuide, type KeyRow } from './install-guide';
import type { TetrisSettings } from '../settings';

const MICROSOFT_RULES_URL = 'https://www.xbox.com/en-US/developers/rules';

const LINE = /\S.{0,78}(?=\s|$)/g;
const INDENT = '    ';
const KEY_COLUMNS = ['action', 'hotkey', 'suggested', 'default'] as const;

/** The install guide as plain text, with the line ends and byte order mark that every Notepad understands. */
export function buildReadme(settings: TetrisSettings): string {
  const guide = installGuide(messages);
  const paragraphs = [
    heading(`${messages.title}: ${guide.title}`, '='),
    wrap(`${guide.requirement} ${messages.untested}`),
    ...guide.steps.flatMap(({ title, blocks }, index) => [
      heading(`${index + 1}. ${title}`, '-'),
      ...blocks.map(format),
    ]),
    `${messages.install.settings}\n${INDENT}${JSON.stringify(settings)}`,
    wrap(messages.credit),
    `${wrap(common.microsoftNotice.replace(/<\/?rules>/g, ''))}\n${MICROSOFT_RULES_URL}`,
  ];
  return `\uFEFF${paragraphs.join('\n\n')}\n`.replaceAll('\n', '\r\n');
}

function heading(text: string, rule: string): string {
  return `${text}\n${rule.repeat(text.length)}`;
}

function wrap(text: string): string {
  return text.match(LINE)?.join('\n') ?? '';
}

function format(block: GuideBlock): string {
  switch (block.kind) {
    case 'text':
      return wrap(block.text);
    case 'code':
      return `${block.label ? `${block.label}:\n` : ''}${INDENT}${block.code}`;
    case 'keys':
      return table([block.headings, ...block.rows]);
  }
}

function table(rows: KeyRow[]): string {
  const width = (column: keyof KeyRow): number => Math.max(...rows.map((row) => row[column].length));
  const line = (row: KeyRow): string => KEY_COLUMNS.map((column) => row[column].padEnd(width(column))).join('  ');
  return rows.map((row) => INDENT + line(row).trimEnd()).join('\n');
}
