import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { DEFAULT_PROFILE } from '@/lib/mod-files/default-profile';
import { encodeHotkeys } from '@/lib/mod-files/encode-hotkeys';
import { hasSharedData, sharedPath } from '@/lib/testing/shared-data';
import { DEFAULT_KEYS } from './install-settings';
import { keysOfCommand, ownProfile } from './testing/profiles';
import { buildTetrisProfile } from './tetris-profile';

const [SPEED_UP, REPLAY_SPEED_UP, PAUSE, SELECT_CASTLES, SCROLL_LEFT] = [19004, 20031, 19323, 19018, 19006];
const hashOf = (bytes: Uint8Array) => createHash('sha256').update(inflateRawSync(bytes)).digest('hex');

test('the ready-made profile has the chosen keys, and says which commands lost them', () => {
  const built = buildTetrisProfile({ ...DEFAULT_KEYS, hardDrop: 'Ctrl+X' });
  expect(keysOfCommand(built, SELECT_CASTLES)).toEqual(['Ctrl+X']);
  expect(keysOfCommand(built, SCROLL_LEFT)).toEqual([undefined]);
  expect(built.cleared).toMatchObject({ left: [SCROLL_LEFT], hardDrop: [] });
  expect(built.keys).toEqual({ ...DEFAULT_KEYS, hardDrop: 'Ctrl+X', pause: 'F3' });
});

test('a speed key is patched only when it is not the default', () => {
  expect(keysOfCommand(buildTetrisProfile(DEFAULT_KEYS), REPLAY_SPEED_UP)).toEqual(['Numpad +']);
  const own = ownProfile({ [SPEED_UP]: 'F12' });
  expect(buildTetrisProfile(DEFAULT_KEYS, own).keys.speedUp).toBe('F12');
  expect(keysOfCommand(buildTetrisProfile({ ...DEFAULT_KEYS, speedUp: '=' }, own), SPEED_UP)).toEqual(['=']);
});

test.each([
  [SPEED_UP, 'N is "Speed Up Game" in your profile'],
  [PAUSE, 'N is "Pause Game" in your profile'],
])('command %i may not lose its key', (id, cause) => {
  expect(() => buildTetrisProfile(DEFAULT_KEYS, ownProfile({ [id]: 'N' }))).toThrow(cause);
});

test('a profile that lacks one of the commands is refused', () => {
  const lists = DEFAULT_PROFILE.base.lists.map((list) => list.filter(({ id }) => id !== SELECT_CASTLES));
  const base = { name: 'Base.hkp', bytes: encodeHotkeys({ ...DEFAULT_PROFILE.base, lists }) };
  expect(() => buildTetrisProfile(DEFAULT_KEYS, [ownProfile({})[0]!, base])).toThrow('no "Select all Castles" command');
});

describe.skipIf(!hasSharedData)('patching gives the expected hashes', () => {
  function expected(name: string) {
    const lines = readFileSync(sharedPath('hotkeys/expected.tsv'), 'utf8').split('\n');
    const rows = [`${name}.hkp`, `${name}/Base.hkp`].map((file) =>
      lines.find((line) => line.startsWith(file))!.split('\t'),
    );
    return {
      files: rows.map(([file]) => ({ name: file!, bytes: readFileSync(sharedPath('hotkeys', file!)) })),
      hashes: rows.map((row) => row[8]),
      cleared: Number(rows[0]![6]) + Number(rows[1]![6]),
    };
  }

  test.each(['default-2026-09', 'default-133431', 'default-95810', 'edited-zero-tail'])('%s', (name) => {
    const { files, hashes, cleared } = expected(name);
    for (const order of [files, files.toReversed()]) {
      const built = buildTetrisProfile(DEFAULT_KEYS, order);
      expect([built.profile, built.base].map(hashOf)).toEqual(hashes);
      expect(Object.values(built.cleared).flat()).toHaveLength(cleared);
    }
  });

  test('the ready-made profile', () => {
    const { profile, base } = buildTetrisProfile(DEFAULT_KEYS);
    expect([profile, base].map(hashOf)).toEqual(expected('default-2026-09').hashes);
  });
});
