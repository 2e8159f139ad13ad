import { modPaths } from '@/lib/mod-files/local-mod';
import type { TetrisSettings } from '../settings';

export const PROFILE_NAME = 'Tetris';
export const MOD_NAME = 'TetrisSilence';
export const SELF_TEST_NAME = 'Tetris self-test';

/** Paths are from the top of the zip and from the player's account folder alike. */
export const PROFILE_PATH = `profile/${PROFILE_NAME}.hkp`;
export const BASE_PATH = `profile/${PROFILE_NAME}/Base.hkp`;
export const SELF_TEST_PATH = `resources/_common/scenario/${SELF_TEST_NAME}.aoe2scenario`;
export const MOD_INFO_PATH = modPaths.info(MOD_NAME);
export const PARTICLE_PATH = modPaths.particle(MOD_NAME, 'impact_petard');

/** A change of owner, then the key buildings. Castles and Kreposts share one sound. */
const SOUNDS = ['Capture_Everything', 'ARRG', 'BLAC', 'STBL', 'CRCH', 'CSTL', 'SIWS', 'UNIV'];
export const SOUND_PATHS = SOUNDS.map((sound) => modPaths.sound(MOD_NAME, sound));

/** Where the installers keep their record and their backups, in the account folder. */
export const RECORD_FOLDER = 'town-center-tetris';

/** Keeps the longest path well within the 260 characters of Windows. */
const MAX_NAME_WORDS = /^.{0,40}/u;

/** The title's words. Whatever a file system, a shell or a header might act on is left out. */
function wordsOf(title: string): string {
  const words = title.normalize('NFC').match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  if (words[0]?.toLowerCase() === 'tetris') words.shift();
  return MAX_NAME_WORDS.exec(words.join(' '))?.[0].trim() ?? '';
}

/** The game lists scenarios by file name, so that games with different titles can be installed side by side. */
export function scenarioName(title: string): string {
  return ['Tetris', wordsOf(title)].filter(Boolean).join(' - ');
}

export function scenarioPath(title: string): string {
  return `resources/_common/scenario/${scenarioName(title)}.aoe2scenario`;
}

/** Only lower-case ASCII letters, digits and hyphens, so that it needs no quoting anywhere. */
export function zipName(title: string): string {
  const words = wordsOf(title)
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return `${['town-center-tetris', ...(words ?? [])].join('-')}.zip`;
}

/** Every file that goes into the account folder. */
export function installedPaths({ title, visualMod }: TetrisSettings, hasParticle: boolean): string[] {
  const mod = [MOD_INFO_PATH, ...SOUND_PATHS, ...(hasParticle ? [PARTICLE_PATH] : [])];
  return [scenarioPath(title), SELF_TEST_PATH, PROFILE_PATH, BASE_PATH, ...(visualMod ? mod : [])];
}
