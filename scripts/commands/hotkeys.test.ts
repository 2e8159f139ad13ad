import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { keysOfCommand, ownProfile } from '@/lib/tetris/install/testing/profiles';
import { runCli } from '../testing/run-cli';

const [SELECT_SIEGE_WORKSHOPS, FLARE] = [19017, 19235];
const folder = mkdtempSync(join(tmpdir(), 'hotkeys-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const [profile, base] = ownProfile({ [FLARE]: 'F12' }).map(({ name, bytes }) => write(name, bytes)) as [string, string];

test('patches a copy of a pair given in either order, and never the pair itself', () => {
  const out = join(folder, 'out');
  const written = [join(out, 'Tetris.hkp'), join(out, 'Tetris/Base.hkp')] as const;
  const settings = write('settings.json', '{"keys": {"hold": "x"}}');
  const { stdout } = runCli('hotkeys', 'patch', base, profile, '--settings', settings, '--out', out);
  expect(stdout).toBe(`${written.join('\n')}\n`);
  expect(runCli('hotkeys', 'patch', ...written, '--out', out).stderr).toContain('The copy would replace');
  const files = { profile: readFileSync(written[0]), base: readFileSync(written[1]) };
  expect(keysOfCommand(files, SELECT_SIEGE_WORKSHOPS)).toEqual(['X']);
  expect(keysOfCommand(files, FLARE)).toEqual(['F12']);
});

test.each([
  ['are both profile files', profile],
  ['the limit is 65536', write('huge.hkp', new Uint8Array(100_000))],
  ['there is no such file', join(folder, 'missing.hkp')],
])('one line says "%s", and nothing is written', (cause, second) => {
  const out = join(folder, 'unused');
  const { status, stderr } = runCli('hotkeys', 'patch', profile, second, '--out', out);
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(cause), '']]);
  expect(existsSync(out)).toBe(false);
});
