import { strFromU8, unzipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { checkScenario } from '@/lib/scenario/check-scenario';
import { buildDownload } from './download';
import { SCENARIO_PATH } from './install-guide';

function zipOf(settings: object) {
  const download = buildDownload(settings);
  if (!download.ok) throw new Error(download.problems[0]!.message);
  return download.bytes;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the zip holds a 1.58 scenario and the instructions', () => {
  const files = unzipSync(zipOf({ seed: 7 }));
  expect(Object.keys(files)).toEqual(['README.txt', SCENARIO_PATH]);
  expect(checkScenario(files[SCENARIO_PATH]!).version).toBe('1.58');
  const readme = strFromU8(files['README.txt']!).replace(/\s+/g, ' ');
  expect(readme).toContain('Hard drop Select all Castles Space Ctrl+Shift+V');
  expect(readme).toContain('DEBUGSPEEDS');
  expect(readme).toContain('"seed":7');
  expect(readme).toContain('has not been run in the real game');
  expect(readme).toContain('"Game Content Usage Rules" using assets from Age of Empires II, and it is not endorsed');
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
