import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../settings';
import { buildInstallers } from './installers';
import { BASE_PATH, installedPaths, PROFILE_PATH, RECORD_FOLDER, scenarioPath } from './paths';
import * as mock from './testing/mock-computer';

const { mockComputer, snapshot, writeTree, USER_FOLDERS, STEAM_ID, XBOX_ID } = mock;
const INSTALLED = installedPaths(DEFAULT_SETTINGS, false);
const SCENARIO = scenarioPath('Tetris');
const ALREADY_THERE = {
  [SCENARIO]: 'the 2021 scenario',
  [PROFILE_PATH]: 'an earlier profile',
  'profile/Mes touches préférées.hkp': 'their own',
  'mods/mod-status.json': '[]',
};
const DONE = { status: 0, stderr: '' };

const SKIPPED = { bash: false, dash: !mock.DASH, powershell: mock.skipPowerShell };
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

function expectInstalled(account: string, files: Record<string, Uint8Array>) {
  for (const path of INSTALLED) expect(readFileSync(join(account, path)).equals(files[path]!), path).toBe(true);
}

describe.for([
  ['Steam on Windows', 'powershell', USER_FOLDERS.windows, STEAM_ID],
  ['the Xbox app', 'powershell', USER_FOLDERS.windows, XBOX_ID],
  ['Proton', 'bash', USER_FOLDERS.proton, STEAM_ID],
  ['Proton in a Flatpak, without any newer bash feature', 'dash', USER_FOLDERS.flatpak, STEAM_ID],
  ['macOS', 'bash', USER_FOLDERS.macos, STEAM_ID],
] as const)('%s', ([, shell, userFolder, id]) => {
  test.skipIf(SKIPPED[shell])(
    'installing backs up what is in the way, and uninstalling leaves the tree as it was',
    () => {
      const { home, unpack } = mockComputer(shell);
      writeTree(join(home, userFolder), { '0/profile/Player.nfp': 'no account', 'logs/1.txt': 'no account' });
      const account = writeTree(join(home, userFolder, id), ALREADY_THERE);
      writeTree(join(account, 'mods/local'), {});
      const before = snapshot(home);
      const { files, run } = unpack();

      const installing = run('install');
      expect(installing).toMatchObject(DONE);
      expectInstalled(account, files);
      for (const said of [account, ...INSTALLED, `Backed up ${SCENARIO}`]) expect(installing.stdout).toContain(said);
      expect(read(account, RECORD_FOLDER, 'original', SCENARIO)).toBe('the 2021 scenario');

      expect(run('uninstall')).toMatchObject({ ...DONE, stdout: expect.stringContaining(`Put back  ${SCENARIO}`) });
      expect(snapshot(home)).toEqual(before);
    },
  );
});

describe.for([
  ['powershell', USER_FOLDERS.windows],
  ['bash', USER_FOLDERS.proton],
  ['dash', USER_FOLDERS.macos],
] as const)('under %s', ([shell, userFolder]) => {
  const it = test.skipIf(SKIPPED[shell]);

  function withAccount(files: Record<string, string>) {
    const computer = mockComputer(shell);
    return { ...computer, account: writeTree(join(computer.home, userFolder, STEAM_ID), files) };
  }

  it('several accounts are asked about, until there is an answer', () => {
    const { home, account, unpack } = withAccount({});
    const other = writeTree(join(home, userFolder, XBOX_ID), {});
    const before = snapshot(home);
    const { files, run } = unpack();
    expect(run('install')).toMatchObject({ status: 1, stderr: expect.stringContaining('No account was chosen') });
    expect(snapshot(home)).toEqual(before);

    expect(run('install', { input: '\n0\n3\nboth\n2\n' }).stdout).toContain(`2) ${account}`);
    expectInstalled(account, files);
    expect(snapshot(other)).toEqual({});
    expect(run('uninstall')).toMatchObject(DONE);
    expect(snapshot(home)).toEqual(before);
  });

  it('installing twice loses no backup, and one uninstall undoes both', () => {
    const { home, account, unpack } = withAccount(ALREADY_THERE);
    const before = snapshot(home);
    expect(unpack().run('install')).toMatchObject(DONE);
    const second = unpack({ title: 'Sprint', keys: { hold: 'X' }, visualMod: false });
    expect(second.run('install')).toMatchObject(DONE);
    expect(readFileSync(join(account, BASE_PATH)).equals(second.files[BASE_PATH]!)).toBe(true);
    expect([SCENARIO, scenarioPath('Sprint')].map((path) => existsSync(join(account, path)))).toEqual([true, true]);
    expect(second.run('uninstall')).toMatchObject(DONE);
    expect(snapshot(home)).toEqual(before);
  });

  it('what the player changed or added after installing is never lost', () => {
    const { account, unpack } = withAccount(ALREADY_THERE);
    const { run } = unpack();
    run('install');
    writeTree(account, { [PROFILE_PATH]: 'first change', 'mods/local/Another/info.json': 'theirs' });
    run('install');
    writeTree(account, { [PROFILE_PATH]: 'second change' });
    rmSync(join(account, BASE_PATH));
    expect(run('uninstall')).toMatchObject({ ...DONE, stdout: expect.stringContaining('Files that had changed') });
    const kept = ['1', '2'].map((number) => read(account, RECORD_FOLDER, 'kept', number, PROFILE_PATH));
    expect(kept).toEqual(['first change', 'second change']);
    expect(read(account, PROFILE_PATH)).toBe('an earlier profile');
    expect(read(account, 'mods/local/Another/info.json')).toBe('theirs');
  });

  it('a folder that it cannot find can be given', () => {
    const { home, unpack } = mockComputer(shell);
    const account = writeTree(join(home, 'Jeux vidéo', STEAM_ID), {});
    const { files, run } = unpack();
    expect(run('install')).toMatchObject({ status: 1, stderr: expect.stringMatching(/^No account folder.*\n$/) });
    expect(run('install', { args: [`${account}/`] })).toMatchObject(DONE);
    expectInstalled(account, files);
    expect(run('uninstall', { args: [join(home, 'Jeux vidéo')] })).toMatchObject(DONE);
    expect(snapshot(account)).toEqual({});
  });

  it('nothing is changed if a file is missing or a place is blocked', () => {
    const { home, account, unpack } = withAccount({ mods: 'a file' });
    const before = snapshot(home);
    const { folder, run } = unpack();
    expect(run('install')).toMatchObject({ status: 1, stderr: expect.stringContaining(`${account}/mods is a file`) });
    rmSync(join(folder, BASE_PATH));
    expect(run('install')).toMatchObject({ status: 1, stderr: expect.stringContaining('Base.hkp is missing') });
    expect(snapshot(home)).toEqual(before);
  });

  it('a zip unpacked into the account folder is left as it is', () => {
    const { account, unpack } = withAccount({});
    const { files, run } = unpack({}, account);
    expect(run('install').stderr).toContain('already in place');
    expectInstalled(account, files);
  });
});

test('a Steam library on another drive is found, once, however many links lead to it', () => {
  const { home, unpack } = mockComputer('bash');
  const library = join(home, 'media/Carte mémoire');
  const account = writeTree(join(library, mock.PROTON, STEAM_ID), {});
  const list = `"libraryfolders"\n{\n\t"1"\n\t{\n\t\t"path"\t\t"${library}"\n\t}\n}\n`;
  const steam = writeTree(join(home, '.local/share/Steam'), { 'steamapps/libraryfolders.vdf': list });
  symlinkSync(steam, join(writeTree(join(home, '.steam'), {}), 'steam'));
  const { files, run } = unpack();
  expect(run('install')).toMatchObject(DONE);
  expectInstalled(account, files);
});

test('the Windows scripts are ASCII with Windows line ends, and the others have Unix ones', () => {
  for (const [path, script] of Object.entries(buildInstallers([]))) {
    expect(script, path).toMatch(/\.(cmd|ps1)$/.test(path) ? /^([ -~]*\r\n)+$/ : /^([ -~]*\n)+$/);
  }
});

test.skipIf(mock.skipPowerShell)('the PowerShell script uses nothing newer than 5.1', () => {
  const { scratch } = mockComputer('powershell');
  const script = buildInstallers([])['installer/setup.ps1']!;
  writeTree(scratch, { 'ours.ps1': script, 'newer.ps1': '$a = $b ?? ($c ? 1 : 2); x && y' });
  const listTokens = `foreach ($name in 'ours.ps1', 'newer.ps1') { $tokens = $null
    [void][Management.Automation.Language.Parser]::ParseFile("$PWD/$name", [ref]$tokens, [ref]$null)
    ($tokens.Kind -match '^(Question.*|AndAnd|OrOr|Ampersand|Clean)$') -join ' ' }`;
  const { stdout } = mock.runPowerShell(['-NoProfile', '-Command', listTokens], scratch);
  expect(stdout).toBe('\nQuestionQuestion QuestionMark AndAnd\n');
  expect(script).not.toMatch(/\$Is(Windows|Linux|MacOS)|GetRelativePath|Path\]::Join|-Parallel|-AsByteStream/);
});
