import { strFromU8, strToU8, unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { checkScenario } from '@/lib/scenario/check-scenario';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { DEFAULT_SETTINGS } from '../settings';
import { buildDownload } from './download';
import { installedPaths, MOD_INFO_PATH, PARTICLE_PATH } from './paths';
import { ownProfile } from './testing/profiles';

function zipOf(settings: object, own?: object) {
  const download = buildDownload(settings, own);
  if (!download.ok) throw new Error(download.problems[0]!.message);
  return download.bytes;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the zip mirrors the account folder, beside the installers and the script', () => {
  const files = unzipSync(zipOf({ seed: 7 }));
  const installed = installedPaths(DEFAULT_SETTINGS, false);
  expect(installed).toEqual(
    expect.arrayContaining([
      'resources/_common/scenario/Tetris.aoe2scenario',
      'resources/_common/scenario/Tetris self-test.aoe2scenario',
      'profile/Tetris.hkp',
      'profile/Tetris/Base.hkp',
      'mods/local/TetrisSilence/resources/_common/drs/sounds/Capture_Everything.wem',
    ]),
  );
  expect(Object.keys(files).filter((path) => /^(resources|profile|mods)\//.test(path))).toEqual(installed);
  expect(strFromU8(files['installer/files.txt']!)).toBe(`${installed.join('\n')}\n`);
  expect(checkScenario(files[installed[0]!]!).version).toBe('1.58');
  expect(JSON.parse(strFromU8(files[MOD_INFO_PATH]!))).toMatchObject({ Title: 'TetrisSilence', CacheStatus: 0 });
  const scenario = JSON.stringify(decodeScenario(files[installed[0]!]!).triggers);
  expect(scenario).toContain(JSON.stringify(strFromU8(files['script/tetris.xs']!).trim()).slice(1, -1));
});

test('the settings in the zip give the same zip again', () => {
  const zip = zipOf({ seed: 7, keys: { hold: 'x' }, platform: 'linux' });
  expect(zipOf(JSON.parse(strFromU8(unzipSync(zip)['settings.json']!)))).toEqual(zip);
});

test('the visual mod can be left out, and holds a particle only if the player gives one', () => {
  const own = { hotkeys: [], particle: { name: 'impact_petard.json', bytes: strToU8('{"Duration": 1.5}') } };
  expect(JSON.parse(strFromU8(unzipSync(zipOf({}, own))[PARTICLE_PATH]!))).toEqual({ Duration: 3 });
  expect(unzipSync(zipOf({}))[PARTICLE_PATH]).toBeUndefined();
  expect(Object.keys(unzipSync(zipOf({ visualMod: false }, own))).join()).not.toContain('mods/');
});

test.each([
  ['You gave 1', { hotkeys: ownProfile({}).slice(1) }],
  ['x.json is empty', { hotkeys: [], particle: { name: 'x.json', bytes: new Uint8Array() } }],
  ['must be two hotkey files', { hotkeys: [{ name: 'x', bytes: 'text' }] }],
])('own files are refused: %s', (cause, own) => {
  const problems = [{ field: 'ownFiles', message: expect.stringContaining(cause), fault: expect.any(Object) }];
  expect(buildDownload({}, own)).toEqual({ ok: false, problems });
});

test('the same settings give the same bytes, at any time and in any time zone', () => {
  const first = zipOf({ startLevel: 3 });
  vi.useFakeTimers({ now: new Date('2031-02-03') });
  vi.stubEnv('TZ', 'Pacific/Kiritimati');
  expect(zipOf({ ghost: true, seed: null, startLevel: 3 })).toEqual(first);
});

test('numbers may be given as text', () => {
  expect(zipOf({ startLevel: '3', seed: ' 1,234 ' })).toEqual(zipOf({ startLevel: 3, seed: 1234 }));
  expect(zipOf({ seed: '' })).toEqual(zipOf({ seed: null }));
});

test.each([
  [{ startLevel: '' }, 'startLevel must be a whole number from 1 to 15.'],
  [{ startLevel: 0 }, 'startLevel must be a whole number from 1 to 15.'],
  [{ startLevel: 1.5 }, 'startLevel must be a whole number from 1 to 15.'],
  [{ seed: 1e20 }, 'seed must be a whole number from 0 to 999999999, or null for a random game.'],
  [{ seed: '1; xsChatData("%")' }, 'seed must be a whole number from 0 to 999999999, or null for a random game.'],
  [{ ghost: 'maybe' }, 'ghost must be true or false.'],
  [{ level: 2 }, expect.stringContaining('"level" is not a setting')],
  [[], 'The settings must be a JSON object.'],
])('%j is refused', (settings, message) => {
  expect(buildDownload(settings)).toMatchObject({ ok: false, problems: [{ message }] });
});
