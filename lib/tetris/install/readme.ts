import common from '@/messages/en/common.json' with { type: 'json' };
import messages from '@/messages/en/tetris-install.json' with { type: 'json' };
import type { TetrisSettings } from '../settings';
import { type GuideBlock, installGuide, type KeyRow } from './install-guide';
import type { OwnFiles } from './own-files';
import type { ProfileKeys } from './tetris-profile';

const MICROSOFT_RULES_URL = 'https://www.xbox.com/en-US/developers/rules';

/** A line of up to 79 characters, or one longer word. */
const LINE = /\S.{0,78}(?=\s|$)|\S+/gu;
const INDENT = '    ';
const KEY_COLUMNS = ['action', 'key', 'hotkey'] as const;

/** The install guide as plain text, with the line ends and byte order mark that every Notepad understands. */
export function buildReadme(settings: TetrisSettings, own: OwnFiles, keys: ProfileKeys): string {
  const { title, requirement, steps, topics } = installGuide(messages, settings, own, keys);
  const { untested, platform, credit } = messages.readme;
  const sections = [...steps.map((step, place) => ({ ...step, title: `${place + 1}. ${step.title}` })), ...topics];
  const paragraphs = [
    heading(`${settings.title}: ${title}`, '='),
    wrap(`${requirement} ${untested}`),
    wrap(platform.replace('{platform}', messages.platforms[settings.platform])),
    ...sections.flatMap(({ title, blocks }) => [heading(title, '-'), ...blocks.map(format)]),
    wrap(credit),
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
      return block.lines.map((line) => INDENT + line).join('\n');
    case 'keys':
      return table([block.headings, ...block.rows]);
    case 'problem':
      return `* ${block.symptom}\n${wrap(block.remedy)}`;
  }
}

function table(rows: KeyRow[]): string {
  const width = (column: keyof KeyRow): number => Math.max(...rows.map((row) => row[column].length));
  const line = (row: KeyRow): string => KEY_COLUMNS.map((column) => row[column].padEnd(width(column))).join('  ');
  return rows.map((row) => INDENT + line(row).trimEnd()).join('\n');
}
