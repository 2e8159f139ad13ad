import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { isAppError } from '@/lib/app-error';
import { hasSharedData, sharedPath } from '@/lib/testing/shared-data';
import { decodeHotkeys } from './decode-hotkeys';
import { DEFAULT_PROFILE } from './default-profile';
import { encodeHotkeys } from './encode-hotkeys';
import { readProfile } from './hotkey-profile';

const profile = { name: 'Mine.hkp', bytes: encodeHotkeys(DEFAULT_PROFILE.profile) };
const base = { name: 'Base.hkp', bytes: encodeHotkeys(DEFAULT_PROFILE.base) };
const packed = (data: Uint8Array) => ({ name: 'x.hkp', bytes: deflateRawSync(data) });
const inFormat = (version: number) => packed(new Uint8Array(Float32Array.of(version, 0, 0, 0, 0).buffer));
const sample = (name: string) => ({ name, bytes: readFileSync(sharedPath('hotkeys', name)) });

test.each([
  ['profile', 'de08b403630130e610a4b01d6a1bbe3d96d2ee49e403c6ae32bc920083f9d58e'],
  ['base', 'f356ca97070ba9ae699d0759e098498eb80a1c37a81c37469e3b02e3f22e9a0a'],
] as const)('the table gives the %s file that the game writes', (kind, hash) => {
  const data = inflateRawSync(encodeHotkeys(DEFAULT_PROFILE[kind]));
  expect(createHash('sha256').update(data).digest('hex')).toBe(hash);
});

test.each(['4.20', '4.32'] as const)('format %s is read back, with zeros at its end', (version) => {
  for (const original of Object.values(DEFAULT_PROFILE)) {
    const file = { ...original, version, padding: 24 };
    expect(decodeHotkeys({ name: 'x', bytes: encodeHotkeys(file) })).toEqual(file);
  }
});

test('the two files may come in either order, under any names', () => {
  expect(readProfile([profile, base])).toEqual(DEFAULT_PROFILE);
  expect(
    readProfile([
      { ...base, name: 'Mine.hkp' },
      { ...profile, name: 'Base.hkp' },
    ]),
  ).toEqual(DEFAULT_PROFILE);
});

test.each([
  ['Mine.hkp and Mine.hkp are both profile files', profile],
  ['x.hkp is too large: it has 70000 bytes, and the limit is 65536', { name: 'x.hkp', bytes: new Uint8Array(70_000) }],
  ['x.hkp is too large: it unpacks to more than', packed(new Uint8Array(50_000_000))],
  ['x.hkp is empty', { name: 'x.hkp', bytes: new Uint8Array() }],
  ['x.zip is a zip', { name: 'x.zip', bytes: zipSync({ 'Base.hkp': base.bytes }) }],
  ['Base.hkp is damaged or is not a hotkey file', { ...base, bytes: base.bytes.subarray(0, 900) }],
  ['do not follow hotkey format 4.32', packed(inflateRawSync(base.bytes).subarray(0, 900))],
  ['do not follow hotkey format 4.20', inFormat(4.2)],
  ['is an old .hki file', inFormat(3)],
  ['is in hotkey format 4.40', inFormat(4.4)],
  ['it has no format number', packed(Buffer.from('some text'))],
  [
    'different formats (4.32 and 4.20)',
    { ...base, bytes: encodeHotkeys({ ...DEFAULT_PROFILE.base, version: '4.20' }) },
  ],
])('refused: %s', (cause, upload) => {
  expect(() => readProfile([profile, upload])).toThrow(cause);
});

test('one file is not a profile', () => {
  expect(() => readProfile([base])).toThrow(/A profile is two files.* You gave 1\./);
});

test('a file with any byte changed is written back as it is, or refused with a message', () => {
  const plain = inflateRawSync(encodeHotkeys({ ...DEFAULT_PROFILE.profile, version: '4.20' }));
  const change = fc.property(fc.integer({ min: 4, max: plain.length - 1 }), fc.nat(255), (place, byte) => {
    const data = Buffer.from(plain).fill(byte, place, place + 1);
    try {
      return inflateRawSync(encodeHotkeys(decodeHotkeys(packed(data)))).equals(data);
    } catch (error) {
      return isAppError(error);
    }
  });
  fc.assert(change, { seed: 1, numRuns: 300 });
});

describe.skipIf(!hasSharedData)('real files', () => {
  test.each(['default-2026-09', 'default-133431', 'default-95810', 'edited-zero-tail'])('%s round-trips', (name) => {
    for (const upload of [sample(`${name}.hkp`), sample(`${name}/Base.hkp`)]) {
      expect(inflateRawSync(encodeHotkeys(decodeHotkeys(upload)))).toEqual(inflateRawSync(upload.bytes));
    }
  });

  test.each([
    ['legacy-de.hki', 'legacy-de.hki is an old .hki file (format 3.00)'],
    ['broken-Base.hkp', 'broken-Base.hkp is damaged'],
    ['default-95810/Base.hkp', 'are both Base files'],
  ])('%s is refused', (name, cause) => {
    expect(() => readProfile([sample(name), sample('default-95810/Base.hkp')])).toThrow(cause);
  });
});
