import { type Fault, faultError } from '@/lib/fault';
import { decodeHotkeys } from './decode-hotkeys';
import type { Hotkey, HotkeyFile } from './hotkey-layout';
import { type Key, sameKey } from './keys';
import type { Upload } from './upload';

export type HotkeyProfile = Record<HotkeyFile['kind'], HotkeyFile>;

const pair: Fault = { key: 'hotkeys.pair' };

/** Reads a player's two files, given in either order. */
export function readProfile(uploads: Upload[]): HotkeyProfile {
  const [first, second, ...more] = uploads.map(decodeHotkeys);
  if (!first || !second || more.length > 0) throw faultError('hotkeys.notTwo', { pair, count: uploads.length });
  if (first.kind === second.kind) {
    const names = { first: uploads[0]?.name ?? '', second: uploads[1]?.name ?? '' };
    throw faultError(first.kind === 'base' ? 'hotkeys.bothBase' : 'hotkeys.bothProfile', { ...names, pair });
  }
  if (first.version !== second.version) {
    throw faultError('hotkeys.mixedFormats', { first: first.version, second: second.version, pair });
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
