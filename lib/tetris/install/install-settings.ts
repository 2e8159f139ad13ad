import { z } from 'zod';
import { keyName, type KeyPress, parseKey, pressedKeyName } from '@/lib/mod-files/keys';
import { type Action, ACTIONS } from '../layout';
import { oneOf, onOrOff } from '../setting-fields';

export const PLATFORMS = ['windows', 'xbox-app', 'linux', 'steam-deck', 'macos'] as const;
export type Platform = (typeof PLATFORMS)[number];

export const SPEED_CONTROLS = ['speedUp', 'slowDown'] as const;
export const CONTROLS = [...ACTIONS, ...SPEED_CONTROLS] as const;
export type Control = (typeof CONTROLS)[number];

/** Each control's key, by name: "Left", "Z", "Ctrl+Numpad +". */
export type Keys = Record<Control, string>;

export const DEFAULT_KEYS: Keys = {
  left: 'Left',
  right: 'Right',
  clockwise: 'Up',
  anticlockwise: 'Z',
  softDrop: 'Down',
  hardDrop: 'Space',
  hold: 'C',
  newGame: 'N',
  speedUp: 'Numpad +',
  slowDown: 'Numpad -',
};

export const PAUSE_KEY = 'F3';

/** Keys that no control may take, and what they are kept for. */
export const RESERVED_KEYS: Partial<Record<string, 'pause' | 'system'>> = {
  [PAUSE_KEY]: 'pause',
  'Alt+F4': 'system',
  'Alt+Tab': 'system',
  'Alt+Enter': 'system',
  'Ctrl+Alt+Delete': 'system',
};

const RESERVED_REASONS = { pause: 'it pauses the game', system: 'the system takes it before the game does' };
const NOT_A_KEY = 'must name a key, such as "Left", "Z", "Numpad 4" or "Ctrl+Space"';

const keyField = z.union([z.string(), z.number()], { error: NOT_A_KEY }).transform((text, context) => {
  const key = parseKey(String(text));
  const name = key && keyName(key);
  const reserved = name && RESERVED_KEYS[name];
  if (name && !reserved) return name;
  context.addIssue(reserved ? `cannot be ${name}: ${RESERVED_REASONS[reserved]}` : NOT_A_KEY);
  return z.NEVER;
});

const keyFields = Object.fromEntries(CONTROLS.map((control) => [control, keyField.default(DEFAULT_KEYS[control])]));

const keysField = z
  .strictObject(keyFields as Record<Control, z.ZodDefault<typeof keyField>>, {
    error: `must be an object that gives a key for any of ${CONTROLS.join(', ')}`,
  })
  .superRefine((keys, context) => {
    for (const control of CONTROLS) {
      const rival = CONTROLS.find((other) => other !== control && keys[other] === keys[control]);
      // Of the two, the one still at its default is not the mistake.
      if (!rival || keys[control] === DEFAULT_KEYS[control]) continue;
      const message = `cannot be ${keys[control]}: keys.${rival} has that key, and one key does one thing`;
      context.addIssue({ code: 'custom', path: [control], message });
    }
  });

/** The settings that shape the download but never the scenario. */
export const installFields = {
  keys: keysField.prefault({}),
  platform: oneOf(PLATFORMS, { mac: 'macos', xbox: 'xbox-app' }).default('windows'),
  visualMod: onOrOff().default(true),
};

/** The action that a key press in a browser stands for, on any keyboard layout. */
export function actionForKey(keys: Keys, press: KeyPress): Action | undefined {
  const name = pressedKeyName(press);
  return ACTIONS.find((action) => keys[action] === name);
}
