import { strToU8, zipSync } from 'fflate';
import { buildTetrisScenario } from '../build-tetris-scenario';
import { SCENARIO_PATH } from './install-guide';
import { buildReadme } from './readme';
import { checkSettings, type SettingsProblem, type TetrisSettings } from '../settings';

const ZIP_NAME = 'town-center-tetris.zip';

export type Download = { ok: true; name: string; bytes: Uint8Array } | { ok: false; problems: SettingsProblem[] };

/** The files of the download, by their path in it. */
export function buildTetrisFiles(settings: TetrisSettings): Record<string, Uint8Array> {
  return {
    'README.txt': strToU8(buildReadme(settings)),
    [SCENARIO_PATH]: buildTetrisScenario(settings),
  };
}

/** Checks settings that came from anywhere, and zips their files. The same settings always give the same bytes. */
export function buildDownload(input: unknown): Download {
  const check = checkSettings(input);
  if (!check.ok) return check;
  // A zip stores local time, so a date made in local time is stored alike in every time zone.
  const mtime = new Date(2026, 6, 1, 12);
  return { ok: true, name: ZIP_NAME, bytes: zipSync(buildTetrisFiles(check.settings), { mtime }) };
}
