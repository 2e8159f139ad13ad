import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { oldPreset, oldTurn } from '@/lib/captains-mode/testing/old-presets';
import { makeTempDir } from '@/lib/server/testing/site-process';
import { hasSharedData, sharedPath } from '@/lib/testing/shared-data';
import { runCli } from '../testing/run-cli';

const folder = makeTempDir();
const file = join(folder, 'preset.json');
afterAll(() => rmSync(folder, { recursive: true }));

function check(content: string | Buffer) {
  writeFileSync(file, content);
  return runCli('preset', 'check', file);
}

test('a file from Notepad is normalised, and normalising it again changes nothing', () => {
  const text = JSON.stringify(oldPreset({ name: 'Fossé' }), null, 2).replaceAll('\n', '\r\n');
  const { status, stdout, stderr } = check(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  expect([status, stderr]).toEqual([0, '']);
  expect(JSON.parse(stdout)).toMatchObject({
    name: 'Fossé',
    turns: [{ executingPlayer: 'HOST' }, { categories: ['default'] }],
  });
  expect(check(stdout).stdout).toBe(stdout);
});

test('warnings go to standard error', () => {
  const { status, stdout, stderr } = check(JSON.stringify(oldPreset({ name: '' })));
  expect([status, JSON.parse(stdout).name, stderr]).toEqual([0, '', `${file}: warning: The preset has no name.\n`]);
});

test.each([
  [['a', 'b'], 'never: every turn always has a legal option'],
  [['a'], 'yes: turn 2 has no legal option after "a" in turn 1'],
])('--stuck adds its verdict to standard error, and changes nothing else (%#)', (ids, verdict) => {
  const turns = [oldTurn('HOST', 'PICK', { exclusivity: 'EXCLUSIVE' }), oldTurn('HOST', 'PICK')];
  const plain = check(JSON.stringify({ name: 'Two picks', draftOptions: ids.map((id) => ({ id })), turns }));
  const { status, stdout, stderr } = runCli('preset', 'check', '--stuck', file);
  expect([status, stdout, stderr]).toEqual([0, plain.stdout, `${plain.stderr}${file}: stuck: ${verdict}\n`]);
});

test.each([
  [
    JSON.stringify(oldPreset({ turns: [oldTurn('HOST', 'PICK', { hidden: true })] })),
    'VLD_907: Turn 1 is hidden and never revealed',
  ],
  ['{\n"name": "x",\n}', 'at line 2, column 12, there is a comma after the last entry'],
])('a refusal is one line (%#)', (content, line) => {
  const { status, stdout, stderr } = check(content);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(line)]]);
});

describe.skipIf(!hasSharedData)('real files', () => {
  test('each is read without a warning', () => {
    const names = readdirSync(sharedPath('real')).filter((name) => name.endsWith('.json'));
    const results = names.map((name) => runCli('preset', 'check', sharedPath('real', name)));
    expect(results).toMatchObject(Array(8).fill({ status: 0, stderr: '' }));
  });
});
