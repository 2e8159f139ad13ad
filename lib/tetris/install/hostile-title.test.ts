import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeScenario } from '@/lib/scenario/decode-scenario';
import { Simulation } from '@/lib/simulator/simulation';
import { buildDownload } from './download';
import { scenarioName, scenarioPath, zipName } from './paths';
import * as mock from './testing/mock-computer';

const TITLE = '"a\'b" $(mkdir x) `mkdir y` %OS% ../..\\ {mod} $& Тетрис 俄罗斯';
const SCENARIO = 'resources/_common/scenario/Tetris - a b mkdir x mkdir y OS mod Тетрис 俄罗斯.aoe2scenario';

function download(title: string) {
  const result = buildDownload({ title });
  if (!result.ok) throw new Error(result.problems[0]!.message);
  return { name: result.name, files: unzipSync(result.bytes) };
}

test('the title stays text in the scenario, which still runs', () => {
  const scenario = decodeScenario(download(TITLE).files[SCENARIO]!);
  const simulation = new Simulation(scenario);
  for (let tick = 0; tick < 3; tick++) simulation.tick();
  expect(simulation.objectives()).toContain(TITLE);
  expect(scenario.instructions).toContain(TITLE);
});

test('the title stays text in the instructions and the settings', () => {
  const { files } = download(TITLE);
  expect(strFromU8(files['README.txt']!)).toContain(`${TITLE}: How to install`);
  expect(JSON.parse(strFromU8(files['settings.json']!)).title).toBe(TITLE);
});

test('no script differs by a byte', () => {
  const [hostile, plain] = [download(TITLE).files, download('Tetris').files];
  const scripts = Object.keys(hostile).filter((path) => /\.(cmd|ps1|sh|xs)$/.test(path));
  expect(scripts).toHaveLength(7);
  for (const path of scripts) expect(strFromU8(hostile[path]!), path).toBe(strFromU8(plain[path]!));
});

test('only its words reach file names, and only ASCII the name that goes in a header', () => {
  const { name, files } = download(TITLE);
  expect(name).toBe('town-center-tetris-a-b-mkdir-x-mkdir-y-os-mod.zip');
  expect(Object.keys(files)).toContain(SCENARIO);
  const anyTitle = fc.string({
    unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...TITLE)),
    size: 'medium',
  });
  const safe = fc.property(anyTitle, (title) => {
    expect(scenarioName(title)).toMatch(/^Tetris( - [\p{L}\p{M}\p{N} ]{0,39}[\p{L}\p{M}\p{N}])?$/u);
    expect(zipName(title)).toMatch(/^[a-z0-9-]+\.zip$/);
  });
  fc.assert(safe, { seed: 4, numRuns: 500 });
});

test.each([
  ['Tetris', 'Tetris', 'town-center-tetris.zip'],
  ['tetris: Défi', 'Tetris - Défi', 'town-center-tetris-defi.zip'],
  ['NUL', 'Tetris - NUL', 'town-center-tetris-nul.zip'],
  ['../..', 'Tetris', 'town-center-tetris.zip'],
])('%j is listed as %j', (title, name, zip) => {
  expect([scenarioName(title), zipName(title)]).toEqual([name, zip]);
});

test.for([
  ['bash', mock.USER_FOLDERS.proton],
  ['powershell', mock.USER_FOLDERS.windows],
] as const)('under %s it is installed and uninstalled, and nothing else happens', ([shell, userFolder], { skip }) => {
  skip(shell === 'powershell' && mock.skipPowerShell);
  const { home, scratch, unpack } = mock.mockComputer(shell);
  const account = mock.writeTree(join(home, userFolder, mock.STEAM_ID), {});
  const { folder, run } = unpack({ title: TITLE });
  const before = [home, folder].map(mock.snapshot);
  expect(run('install')).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(join(account, scenarioPath(TITLE)))).toBe(true);
  expect(run('uninstall')).toMatchObject({ status: 0, stderr: '' });
  expect([home, folder].map(mock.snapshot)).toEqual(before);
  // PowerShell keeps its own settings in hidden folders here.
  expect(readdirSync(scratch).filter((name) => !name.startsWith('.'))).toEqual([]);
});
