import { BASE_LISTS, PROFILE_LISTS } from './default-hotkey-table';
import type { Hotkey, HotkeyFile } from './hotkey-layout';
import type { HotkeyProfile } from './hotkey-profile';
import { type Key, parseKey } from './keys';

const NO_KEY: Key = { code: 0, ctrl: false, alt: false, shift: false };

/** Every hotkey of the game, as it comes. */
export const DEFAULT_PROFILE: HotkeyProfile = {
  profile: readTable('profile', PROFILE_LISTS),
  base: readTable('base', BASE_LISTS),
};

function readTable(kind: HotkeyFile['kind'], lists: string[]): HotkeyFile {
  return { kind, version: '4.32', lists: lists.map((list) => list.split(/\s+/).map(readHotkey)), padding: 0 };
}

function readHotkey(entry: string): Hotkey {
  const [id, name = ''] = entry.split(':');
  return { ...(parseKey(name) ?? NO_KEY), id: Number(id), spare: 0 };
}
