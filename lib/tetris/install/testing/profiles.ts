import { DEFAULT_PROFILE } from '@/lib/mod-files/default-profile';
import { encodeHotkeys } from '@/lib/mod-files/encode-hotkeys';
import { allHotkeys, bindKeys, readProfile } from '@/lib/mod-files/hotkey-profile';
import { keyName, parseKey } from '@/lib/mod-files/keys';

/** The two files of a player who has changed these commands' keys. */
export function ownProfile(keys: Record<number, string>) {
  const bindings = new Map(Object.entries(keys).map(([id, name]) => [Number(id), parseKey(name)!]));
  const { profile, base } = bindKeys(DEFAULT_PROFILE, bindings);
  return [
    { name: 'Mine.hkp', bytes: encodeHotkeys(profile) },
    { name: 'Base.hkp', bytes: encodeHotkeys(base) },
  ];
}

export function keysOfCommand(files: { profile: Uint8Array; base: Uint8Array }, command: number) {
  const profile = readProfile([files.profile, files.base].map((bytes) => ({ name: 'file', bytes })));
  return allHotkeys(profile)
    .filter(({ id }) => id === command)
    .map(keyName);
}
