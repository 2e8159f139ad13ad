import { AppError } from '@/lib/app-error';
import { decodeHotkeys } from './decode-hotkeys';
import type { Hotkey, HotkeyFile } from './hotkey-layout';
import { type Key, sameKey } from './keys';
import type { Upload } from './upload';

export type HotkeyProfile = Record<HotkeyFile['kind'], HotkeyFile>;

const PAIR = 'A profile is two files: NAME.hkp, and Base.hkp from the folder NAME beside it.';

/** Reads a player's two files, given in either order. */
export function readProfile(uploads: Upload[]): HotkeyProfile {
  const [first, second, ...more] = uploads.map(decodeHotkeys);
  if (!first || !second || more.length > 0) throw new AppError('bad-input', `${PAIR} You gave ${uploads.length}.`);
  if (first.kind === second.kind) {
    const names = uploads.map(({ name }) => name).join(' and ');
    const kind = first.kind === 'base' ? 'Base' : 'profile';
    throw new AppError('bad-input', `${names} are both ${kind} files. ${PAIR}`);
  }
  if (first.version !== second.version) {
    const versions = `${first.version} and ${second.version}`;
    throw new AppError(
      'bad-input',
      `The two files are in different formats (${versions}), so they are not a pair. ${PAIR}`,
    );
  }
  return first.kind === 'profile' ? { profile: first, base: second } : { profile: second, base: first };
}

export function allHotkeys({ profile, base }: HotkeyProfile): Hotkey[] {
  return [...profile.lists, ...base.lists].flat();
}

/** Gives each command id its key, and takes that key from every other command. Nothing else changes. */
export function bindKeys(profile: HotkeyProfile, bindings: ReadonlyMap<number, Key>): HotkeyProfile {
  const taken = [...bindings.values()];
  const rebind = (hotkey: Hotkey): Hotkey => {
    const key = bindings.get(hotkey.id);
    if (key) return { ...hotkey, ...key };
    return taken.some((other) => sameKey(other, hotkey)) ? { ...hotkey, code: 0 } : hotkey;
  };
  const patch = (file: HotkeyFile): HotkeyFile => ({ ...file, lists: file.lists.map((list) => list.map(rebind)) });
  return { profile: patch(profile.profile), base: patch(profile.base) };
}
