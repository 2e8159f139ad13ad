import { expect, test } from 'vitest';
import { keyName, parseKey, pressedKeyName } from './keys';

test.each([
  ['Left', 37, 'Left'],
  ['ArrowDown', 40, 'Down'],
  [' z ', 90, 'Z'],
  ['pageup', 33, 'Page Up'],
  ['F12', 123, 'F12'],
  ['shift + control + numpad +', 107, 'Ctrl+Shift+Numpad +'],
  ['Alt+\\', 220, 'Alt+\\'],
])('%j is code %i, spelt %j', (text, code, name) => {
  expect(parseKey(text)?.code).toBe(code);
  expect(keyName(parseKey(text)!)).toBe(name);
});

test.each(['', 'Shift', 'Ctrl+', 'Escape', 'A+B', 'é', 'constructor'])('%j is no key', (text) => {
  expect(parseKey(text)).toBeUndefined();
});

test.each([
  ['QWERTY', 'z', 'KeyZ', 90, {}, 'Z'],
  ['QWERTZ', 'z', 'KeyY', 90, {}, 'Z'],
  ['AZERTY', 'z', 'KeyW', 90, {}, 'Z'],
  ['AZERTY', 'm', 'Semicolon', 77, {}, 'M'],
  ['AZERTY', 'é', 'Digit2', 50, {}, '2'],
  ['AZERTY', ',', 'KeyM', 188, {}, ','],
  ['AZERTY', ';', 'Comma', 190, {}, undefined],
  ['QWERTZ', 'ü', 'BracketLeft', 186, {}, undefined],
  ['Russian', 'я', 'KeyZ', 90, {}, 'Z'],
  ['Caps Lock', 'Z', 'KeyZ', 90, {}, 'Z'],
  ['Mac', 'Ω', 'KeyZ', 90, { altKey: true }, 'Alt+Z'],
  ['Mac', 'z', 'KeyZ', 90, { metaKey: true }, undefined],
  ['Firefox', ':', 'Semicolon', 59, { shiftKey: true }, 'Shift+;'],
  ['Num Lock', '4', 'Numpad4', 100, {}, 'Numpad 4'],
  ['no Num Lock', 'ArrowLeft', 'Numpad4', 37, {}, 'Left'],
  ['QWERTY', '+', 'NumpadAdd', 107, {}, 'Numpad +'],
  ['QWERTY', ' ', 'Space', 32, {}, 'Space'],
  ['QWERTY', 'Shift', 'ShiftLeft', 16, { shiftKey: true }, undefined],
])('%s: %j at %s', (_layout, key, code, keyCode, held, name) => {
  const press = { key, code, keyCode, ctrlKey: false, altKey: false, shiftKey: false, metaKey: false, ...held };
  expect(pressedKeyName(press)).toBe(name);
});
