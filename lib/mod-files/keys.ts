/** A Windows virtual-key code with its modifiers, as the game stores it. Code 0 is no key. */
export type Key = { code: number; ctrl: boolean; alt: boolean; shift: boolean };

/** What is read of a browser's `KeyboardEvent`. */
export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'keyCode' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey'>;

const run = (first: number, names: Iterable<string>): [number, string][] =>
  [...names].map((name, place) => [first + place, name]);

const DIGITS = [...'0123456789'];

const NAMES = new Map<number, string>([
  ...run(8, ['Backspace', 'Tab']),
  [13, 'Enter'],
  ...run(32, ['Space', 'Page Up', 'Page Down', 'End', 'Home', 'Left', 'Up', 'Right', 'Down']),
  ...run(45, ['Insert', 'Delete']),
  ...run(48, DIGITS),
  ...run(65, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'),
  ...run(
    96,
    [...DIGITS, '*', '+'].map((sign) => `Numpad ${sign}`),
  ),
  ...run(109, ['Numpad -', 'Numpad .', 'Numpad /']),
  ...run(
    112,
    Array.from({ length: 12 }, (_, place) => `F${place + 1}`),
  ),
  ...run(186, ';=,-./`'),
  ...run(219, "[\\]'"),
  ...run(251, ['Side Button 1', 'Side Button 2', 'Middle Button', 'Wheel Down', 'Wheel Up']),
]);

const SHIFTED = new Map([...run(186, ':+<_>?~'), ...run(219, '{|}"')]);
const FIREFOX_CODES: Record<number, number> = { 59: 186, 61: 187, 173: 189 };
const NUMPAD_SIGNS: Record<string, string> = { Multiply: '*', Add: '+', Subtract: '-', Decimal: '.', Divide: '/' };

const fold = (name: string): string => name.replace(/\s/g, '').toLowerCase();
const CODES = new Map([...NAMES].map(([code, name]) => [fold(name), code]));
const codeOf = (name: string): number | undefined => CODES.get(fold(name).replace(/^arrow|arrow$/, ''));

/** Reads a name such as "Left", "z" or "Ctrl+Shift+Numpad +". */
export function parseKey(text: string): Key | undefined {
  const [, modifiers = '', name = ''] = /^((?:(?:ctrl|control|alt|shift)\+)*)(.*)$/.exec(fold(text)) ?? [];
  const code = codeOf(name);
  if (code === undefined) return undefined;
  return { code, ctrl: /ctrl|control/.test(modifiers), alt: /alt/.test(modifiers), shift: /shift/.test(modifiers) };
}

/** The one spelling of a key. Code 0 has none, nor have the rare keys that a player's own profile may hold. */
export function keyName({ code, ctrl, alt, shift }: Key): string | undefined {
  const name = NAMES.get(code);
  return name && `${ctrl ? 'Ctrl+' : ''}${alt ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${name}`;
}

export function sameKey(a: Key, b: Key): boolean {
  return a.code === b.code && a.ctrl === b.ctrl && a.alt === b.alt && a.shift === b.shift;
}

/** The name of the key that the game would see for this press, if it has one. */
export function pressedKeyName(press: KeyPress): string | undefined {
  const code = press.metaKey ? undefined : pressedCode(press);
  if (code === undefined) return undefined;
  return keyName({ code, ctrl: press.ctrlKey, alt: press.altKey, shift: press.shiftKey });
}

function pressedCode({ key, code, keyCode, shiftKey }: KeyPress): number | undefined {
  if (key === ' ') return codeOf('Space');
  // Letters follow the layout, so Z is the key marked Z on AZERTY and QWERTZ too. Without Num Lock, Numpad 4 is Left.
  if (/^[a-z]$/i.test(key) || (key.length > 1 && codeOf(key))) return codeOf(key);
  const numpad = /^Numpad(.+)$/.exec(code)?.[1];
  if (numpad) return key === 'Clear' ? undefined : codeOf(`Numpad ${NUMPAD_SIGNS[numpad] ?? numpad}`);
  // The top row keeps its digits' codes where, as on AZERTY, it types other signs.
  if (/^Digit\d$/.test(code)) return codeOf(code.slice(-1));
  // On a non-Latin layout, or with Option held on a Mac, only the legacy code knows the letter.
  if (keyCode >= 65 && keyCode <= 90) return keyCode;
  // Layouts share out the punctuation codes differently, so one counts only if it types what its name says.
  const sign = FIREFOX_CODES[keyCode] ?? keyCode;
  return SHIFTED.has(sign) && (shiftKey ? SHIFTED : NAMES).get(sign) === key ? sign : undefined;
}
