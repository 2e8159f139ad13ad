import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { messages } from '@/messages/en';
import { clientMessages } from './client-messages.js';

function neededBy(files: Record<string, string>) {
  const root = mkdtempSync(join(tmpdir(), 'client-messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const names = ['one', 'two', 'two-words'].map((name) => [`messages/en/${name}.json`, '{}'] as const);
  const layout = ['app/part/layout.tsx', '<Messages section="part">'] as const;
  for (const [path, source] of [...names, layout, ...Object.entries(files)]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), source);
  }
  return clientMessages(root);
}

test('a section gets what its client components use, through imports and lazy ones, and nothing else', () => {
  expect(
    neededBy({
      'app/part/[id]/page.tsx': "import {\n  Room,\n} from '@/components/room';\nuseTranslations('one');",
      'components/room.tsx': "'use client';\nconst Desk = later(() => import('./desk'));",
      'components/desk.tsx': "useTranslations('twoWords.desk');",
      'app/other/page.tsx': "'use client';\nuseTranslations('two');",
    }),
  ).toEqual({ '': ['two'], part: ['twoWords'] });
});

test.each(['useTranslations(id)', 'useTranslations()', 'useMessages()[id]', 'useTranslations(`t${id}`)'])(
  '%s gets every namespace that the section spells',
  (call) => {
    const needed = neededBy({
      'app/part/page.tsx': 'import { Card } from \'./card\';\n<Card id="two" />',
      'app/part/card.tsx': `'use client';\n${call};`,
    });
    expect(needed.part).toEqual(['two']);
  },
);

test('the draft room is sent its own messages, and not those of Tetris or the editor', () => {
  const { draft } = clientMessages(join(import.meta.dirname, '../..'));
  expect(draft).toEqual(['clock', 'common', 'draft', 'rules', 'share', 'optionNames']);
  expect([...Object.keys(messages), 'optionNames']).toEqual(expect.arrayContaining(draft!));
});
