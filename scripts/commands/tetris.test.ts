import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { buildTetrisScenario } from '@/lib/tetris/build-tetris-scenario';
import { scenarioPath } from '@/lib/tetris/install/paths';
import { parseSettings } from '@/lib/tetris/settings';
import { runCli } from '../testing/run-cli';

const folder = mkdtempSync(join(tmpdir(), 'tetris-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('builds from a settings file saved by Notepad, and the result passes scenario check', () => {
  const settings = write('notepad.json', Buffer.from('\uFEFF{\r\n"startLevel": 5, "seed": 42\r\n}', 'utf16le'));
  const scenario = join(folder, 'new folder', scenarioPath('Tetris'));
  expect(runCli('tetris', 'build', '--settings', settings, '--out', join(folder, 'new folder')).stdout).toContain(
    scenario,
  );
  expect(new Uint8Array(readFileSync(scenario))).toEqual(
    buildTetrisScenario(parseSettings({ startLevel: 5, seed: 42, ghost: true })),
  );
  expect(JSON.parse(runCli('scenario', 'check', scenario).stdout)).toMatchObject({ version: '1.58', players: 8 });
});

test('bad settings get one line, and nothing is written', () => {
  const out = join(folder, 'unused');
  const result = runCli('tetris', 'build', '--settings', write('bad.json', '{"startLevel": 99}'), '--out', out);
  expect(result).toMatchObject({ status: 1, stderr: 'startLevel must be a whole number from 1 to 15.\n' });
  expect(existsSync(out)).toBe(false);
});

test('a file in place of the folder gets one line', () => {
  const { status, stderr } = runCli('tetris', 'build', '--out', write('file', ''));
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot write .*: a file is in the way of its folder\.\n$/);
});

test('scenario check fails with one line on a truncated file', () => {
  const file = write(
    'cut.aoe2scenario',
    buildTetrisScenario(parseSettings({ startLevel: 1, seed: 1, ghost: true })).subarray(0, 900),
  );
  expect(runCli('scenario', 'check', file)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'The scenario is truncated: it ends before its contents do.\n',
  });
});
