import { faultError } from '@/lib/fault';
import { DEFAULT_PROFILE } from '@/lib/mod-files/default-profile';
import { encodeHotkeys } from '@/lib/mod-files/encode-hotkeys';
import { allHotkeys, bindKeys, type HotkeyProfile, readProfile } from '@/lib/mod-files/hotkey-profile';
import { type Key, keyName, parseKey, sameKey } from '@/lib/mod-files/keys';
import type { Upload } from '@/lib/mod-files/upload';
import messages from '@/messages/en/tetris-install.json' with { type: 'json' };
import { type Control, CONTROLS, DEFAULT_KEYS, type Keys, SPEED_CONTROLS } from './install-settings';

/** The game's ids for "Select all Archery Ranges" and the rest. */
const COMMANDS = {
  left: 19015,
  right: 19132,
  clockwise: 19016,
  anticlockwise: 19019,
  softDrop: 19020,
  hardDrop: 19018,
  hold: 19017,
  newGame: 19133,
  speedUp: 19004,
  slowDown: 19005,
  pause: 19323,
};

/** The keys that a profile really has. A player's own may keep other keys, or none, for speed and pause. */
export type ProfileKeys = Partial<Record<Control | 'pause', string>>;

export type TetrisProfile = {
  profile: Uint8Array;
  base: Uint8Array;
  keys: ProfileKeys;
  /** For each control, the ids of the other commands that lost its key. */
  cleared: Partial<Record<Control, number[]>>;
};

/** The game's default profile, or the player's own two files, with these keys bound. */
export function buildTetrisProfile(keys: Keys, ownFiles: Upload[] = []): TetrisProfile {
  const before = ownFiles.length > 0 ? readProfile(ownFiles) : DEFAULT_PROFILE;
  const chosen = chosenKeys(keys);
  const after = bindKeys(before, new Map(chosen.map(([control, key]) => [COMMANDS[control], key])));
  const ours = new Set(chosen.map(([control]) => COMMANDS[control]));
  const others = allHotkeys(before).filter(({ id }) => !ours.has(id));

  for (const [control] of chosen) {
    if (keyOf(after, control)) continue;
    throw faultError('hotkeys.noCommand', { command: messages.controls[control].hotkey });
  }
  for (const needed of ['speedUp', 'pause'] as const) {
    const key = keyOf(before, needed);
    if (!key || keyOf(after, needed)) continue;
    throw faultError('hotkeys.keyNeeded', { key: keyName(key) ?? '', command: messages.controls[needed].hotkey });
  }

  return {
    profile: encodeHotkeys(after.profile),
    base: encodeHotkeys(after.base),
    keys: Object.fromEntries(
      [...CONTROLS, 'pause' as const].map((control) => {
        const key = keyOf(after, control);
        return [control, key && keyName(key)];
      }),
    ),
    cleared: Object.fromEntries(
      chosen.map(([control, key]) => [control, others.filter((other) => sameKey(other, key)).map(({ id }) => id)]),
    ),
  };
}

/** A speed key left at its default is not bound, so that the player's own stays, and replays keep theirs. */
function chosenKeys(keys: Keys): [Control, Key][] {
  const untouched = new Set<Control>(SPEED_CONTROLS.filter((control) => keys[control] === DEFAULT_KEYS[control]));
  return CONTROLS.flatMap((control) => {
    const key = parseKey(keys[control]);
    return key && !untouched.has(control) ? [[control, key]] : [];
  });
}

function keyOf(profile: HotkeyProfile, command: keyof typeof COMMANDS): Key | undefined {
  return allHotkeys(profile).find(({ id, code }) => id === COMMANDS[command] && code !== 0);
}
