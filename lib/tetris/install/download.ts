import { strToU8, type Zippable, zipSync } from 'fflate';
import { z } from 'zod';
import { type AppError, isAppError } from '@/lib/app-error';
import { faultError } from '@/lib/fault';
import { buildModInfo } from '@/lib/mod-files/local-mod';
import { doubleParticleDuration } from '@/lib/mod-files/particle';
import { buildSilentSound } from '@/lib/mod-files/silent-sound';
import common from '@/messages/en/common.json' with { type: 'json' };
import messages from '@/messages/en/tetris-install.json' with { type: 'json' };
import { buildTetrisScenario } from '../build-tetris-scenario';
import { buildScript } from '../script/build-script';
import { buildSelfTestScenario } from '../self-test/build-self-test-scenario';
import { checkSettings, type SettingsProblem, type TetrisSettings } from '../settings';
import { buildInstallers } from './installers';
import { NO_OWN_FILES, type OwnFiles } from './own-files';
import * as paths from './paths';
import { buildReadme } from './readme';
import { buildTetrisProfile } from './tetris-profile';

const UNIX = 3;
const REGULAR_FILE = 0o100000;

const upload = z.object({ name: z.string().max(255), bytes: z.instanceof(Uint8Array) });
const ownFiles = z.object({ hotkeys: z.array(upload).max(2), particle: upload.optional() });

export type Download = { ok: true; name: string; bytes: Uint8Array } | { ok: false; problems: SettingsProblem[] };

/** The files of the download, by their path in it. Throws an `AppError` if one of the player's own will not do. */
export function buildTetrisFiles(settings: TetrisSettings, own: OwnFiles = NO_OWN_FILES): Record<string, Uint8Array> {
  const { profile, base, keys } = buildTetrisProfile(settings.keys, own.hotkeys);
  const installed = {
    [paths.scenarioPath(settings.title)]: buildTetrisScenario(settings),
    [paths.SELF_TEST_PATH]: buildSelfTestScenario(settings),
    [paths.PROFILE_PATH]: profile,
    [paths.BASE_PATH]: base,
    ...(settings.visualMod && buildVisualMod(own)),
  };
  const texts = {
    'README.txt': buildReadme(settings, own, keys),
    ...buildInstallers(Object.keys(installed)),
    'settings.json': `${JSON.stringify(settings, null, 2)}\n`,
    'script/tetris.xs': `${buildScript(settings)}\n`,
  };
  return { ...Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])), ...installed };
}

function buildVisualMod({ particle }: OwnFiles): Record<string, Uint8Array> {
  const silence = buildSilentSound();
  return {
    [paths.MOD_INFO_PATH]: buildModInfo(paths.MOD_NAME, common.siteName, messages.modDescription),
    ...Object.fromEntries(paths.SOUND_PATHS.map((path) => [path, silence])),
    ...(particle && { [paths.PARTICLE_PATH]: doubleParticleDuration(particle) }),
  };
}

/**
 * Checks settings and `OwnFiles` that came from anywhere, and makes the zip. The same input always gives the same bytes.
 * A problem with the player's own files has the field `ownFiles`.
 */
export function buildDownload(input: unknown, files: unknown = NO_OWN_FILES): Download {
  const check = checkSettings(input);
  if (!check.ok) return check;
  const refuse = ({ message, fault }: AppError): Download => ({
    ok: false,
    problems: [{ field: 'ownFiles', message, fault }],
  });
  const own = ownFiles.safeParse(files).data;
  if (!own) return refuse(faultError('hotkeys.tooManyFiles'));
  try {
    return { ok: true, name: paths.zipName(check.settings.title), bytes: zip(buildTetrisFiles(check.settings, own)) };
  } catch (error) {
    if (isAppError(error)) return refuse(error);
    throw error;
  }
}

function zip(files: Record<string, Uint8Array>): Uint8Array {
  const entries: Zippable = {};
  for (const [path, bytes] of Object.entries(files)) {
    const mode = REGULAR_FILE | (path.endsWith('.sh') ? 0o755 : 0o644);
    entries[path] = [bytes, { os: UNIX, attrs: mode * 0x10000 }];
  }
  // A zip stores local time, so a date made in local time is stored alike in every time zone.
  return zipSync(entries, { mtime: new Date(2026, 6, 1, 12) });
}
