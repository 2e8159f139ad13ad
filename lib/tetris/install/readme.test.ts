import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { parseSettings } from '../settings';
import { buildTetrisFiles } from './download';
import { PLATFORMS } from './install-settings';
import { ownProfile } from './testing/profiles';

function build(settings: object, hotkeys = [] as ReturnType<typeof ownProfile>) {
  const files = buildTetrisFiles(parseSettings(settings), { hotkeys });
  return { files, readme: strFromU8(files['README.txt']!).replace(/\s+/g, ' ') };
}

test('the instructions lead from the launch option to switching back, with the notices', () => {
  const { readme } = build({ keys: { hardDrop: 'X', speedUp: 'F12' }, title: 'Race' });
  const inOrder = [
    'has not been run in the real game',
    'double-click install.cmd',
    'DEBUGSPEEDS',
    'choose the profile Tetris',
    'Hard drop X Select all Castles',
    'choose “Tetris - Race”',
    'Lock Speed must be off',
    'Press Speed Up Game (F12) until the speed stops rising, then press New game (N)',
    'choose your usual profile again',
    'Installing by hand',
    'Troubleshooting',
    '“Tetris self-test”',
    'uninstall.cmd',
    'T-West',
    '"Game Content Usage Rules" using assets from Age of Empires II, and it is not endorsed',
  ];
  const places = inOrder.map((text) => readme.indexOf(text));
  expect(inOrder.filter((_, place) => places[place]! <= (places[place - 1] ?? -1))).toEqual([]);
});

test.each(PLATFORMS)('on %s, the manual route lists every file to install, in its own folder', (platform) => {
  const { files, readme } = build({ platform });
  const onWindows = platform === 'windows' || platform === 'xbox-app';
  for (const path of strFromU8(files['installer/files.txt']!).trim().split('\n')) {
    expect(readme).toContain(onWindows ? path.replaceAll('/', '\\') : path);
  }
  const folders = readme.match(/%USERPROFILE%|compatdata|Feral/g);
  expect(folders).toEqual([onWindows ? '%USERPROFILE%' : platform === 'macos' ? 'Feral' : 'compatdata']);
  expect(readme.includes('in the Finder replaces it')).toBe(platform === 'macos');
});

test.each([
  [{ gameSpeed: 'normal' }, 'Unlock the fastest speed'],
  [{ visualMod: false }, 'TetrisSilence'],
  [{ hold: false }, 'Select all Siege Workshops'],
  [{ display: 'classic' }, 'with the classic display'],
  [{ format: '1.57' }, 'download again in file format 1.57'],
])('%j leaves out %j', (settings, text) => {
  expect(build({}).readme).toContain(text);
  expect(build(settings).readme).not.toContain(text);
});

test("the key table shows the speed and pause keys of the player's own profile", () => {
  const { readme } = build({}, ownProfile({ 19004: 'F12', 19323: 'P' }));
  expect(readme).toContain('Raise the speed F12 Speed Up Game');
  expect(readme).toContain('Pause P Pause Game');
});
