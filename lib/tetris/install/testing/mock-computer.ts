import { spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { onTestFinished } from 'vitest';
import { buildDownload } from '../download';

const findProgram = (name: string, ...more: string[]) =>
  [...(process.env.PATH ?? '').split(delimiter), ...more].map((folder) => join(folder, name)).find(existsSync);

/** `.ci/run` installs it in the cache when it is not on the path. */
export const POWERSHELL = findProgram('pwsh', resolve(import.meta.dirname, '../../../../.cache/powershell/bin'));
export const DASH = findProgram('dash');

/** Without PowerShell its tests are skipped, except in CI, where they fail. */
export const skipPowerShell = !POWERSHELL && process.env.CI !== 'true';

export const PROTON = 'steamapps/compatdata/813780/pfx/drive_c/users/steamuser/Games/Age of Empires 2 DE';
export const USER_FOLDERS = {
  windows: 'Games/Age of Empires 2 DE',
  proton: `.local/share/Steam/${PROTON}`,
  flatpak: `.var/app/com.valvesoftware.Steam/.local/share/Steam/${PROTON}`,
  macos: 'Library/Application Support/Feral Interactive/Age Of Empires II/VFS/User/Games/Age of Empires 2 DE',
};
export const STEAM_ID = '76561198000000001';
export const XBOX_ID = '2535400000000002';

export type Shell = 'bash' | 'dash' | 'powershell';

export function writeTree(folder: string, files: Record<string, string | Uint8Array>) {
  mkdirSync(folder, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every folder, and every file with its mode, time and contents. */
export function snapshot(folder: string) {
  const describe = (path: string) => {
    const stats = lstatSync(path);
    return stats.isFile() ? [stats.mode, stats.mtimeMs, readFileSync(path, 'base64')] : stats.mode;
  };
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(paths.map((path) => [path, describe(join(folder, path))]));
}

/** A file's Unix mode, from its entry in the zip's directory, which comes last and has the name at offset 46. */
function modeInZip(zip: Buffer, path: string) {
  const entries = zip.subarray(zip.readUInt32LE(zip.length - 6));
  for (let at = 0; ; at += 46 + entries.readUInt16LE(at + 28) + entries.readUInt16LE(at + 30)) {
    const name = entries.toString('utf8', at + 46, at + 46 + entries.readUInt16LE(at + 28));
    if (name === path) return entries.readUInt16LE(at + 40) & 0o777;
  }
}

export function runPowerShell(args: string[], scratch: string, env: object = {}, input = '') {
  if (!POWERSHELL) throw new Error('PowerShell is missing: put pwsh on the path, or run .ci/run.');
  const quiet = { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' };
  const environment: any = { PATH: process.env.PATH, HOME: scratch, ...quiet, ...env };
  return spawnSync(POWERSHELL, args, { cwd: scratch, env: environment, input, encoding: 'utf8' });
}

/** A home folder with an awkward name, which lasts for one test. The scripts are shown no other. */
export function mockComputer(shell: Shell) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'installer-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const home = writeTree(join(root, "Zoë O'Hára [1] & $co"), {});
  const scratch = writeTree(join(root, 'scratch'), {});

  function unpack(settings: object = {}, folder = mkdtempSync(join(root, 'Téléchargements (2) '))) {
    const download = buildDownload(settings);
    if (!download.ok) throw new Error(download.problems[0]!.message);
    const files = unzipSync(download.bytes);
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), bytes, { mode: modeInZip(Buffer.from(download.bytes), path) });
    }

    function run(action: 'install' | 'uninstall', { input = '', args = [] as string[] } = {}) {
      if (shell === 'powershell') {
        // There is no cmd.exe here, so this runs the command line that the .cmd file holds.
        const line = /^powershell\.exe (.*)$/m.exec(readFileSync(join(folder, `${action}.cmd`), 'ascii'))![1]!;
        const expand = (word: string) =>
          word === '%1' ? args : word.startsWith('"%~dp0') ? join(folder, ...word.slice(6, -1).split('\\')) : word;
        return runPowerShell(line.split(' ').flatMap(expand), scratch, { USERPROFILE: home }, input);
      }
      const [program, ...first] =
        shell === 'dash' ? [DASH!, join(folder, 'installer/setup.sh'), action] : [join(folder, `${action}.sh`)];
      const env: any = { PATH: process.env.PATH, HOME: home };
      return spawnSync(program!, [...first, ...args], { cwd: scratch, env, input, encoding: 'utf8' });
    }

    return { folder, files, run };
  }

  return { root, home, scratch, unpack };
}
