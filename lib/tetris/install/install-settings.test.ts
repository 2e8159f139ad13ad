import { expect, test } from 'vitest';
import { buildTetrisScenario } from '../build-tetris-scenario';
import { checkSettings, parseSettings } from '../settings';
import { actionForKey, DEFAULT_KEYS } from './install-settings';

test('keys that are left out keep their defaults, and names get one spelling', () => {
  expect(parseSettings({ keys: { hold: 'shift + x' } }).keys).toEqual({ ...DEFAULT_KEYS, hold: 'Shift+X' });
});

test('two controls may swap keys', () => {
  expect(checkSettings({ keys: { hold: 'Z', anticlockwise: 'C' } }).ok).toBe(true);
});

test.each([
  [{ keys: { left: 'space' } }, 'keys.left', 'cannot be Space: keys.hardDrop has that key'],
  [{ keys: { hold: 'Numpad +' } }, 'keys.hold', 'keys.speedUp has that key'],
  [{ keys: { hold: 'F3' } }, 'keys.hold', 'it pauses the game'],
  [{ keys: { hold: 'Alt+F4' } }, 'keys.hold', 'the system takes it'],
  [{ keys: { hold: 'Shift' } }, 'keys.hold', 'must name a key'],
  [{ keys: { hold: 67 } }, 'keys.hold', 'must name a key'],
  [{ keys: 'wasd' }, 'keys', 'must be an object'],
  [{ platform: 'amiga' }, 'platform', 'must be one of windows'],
])('%j is refused at %s', (input, field, cause) => {
  expect(checkSettings(input)).toEqual({ ok: false, problems: [{ field, message: expect.stringContaining(cause) }] });
});

test('a press stands for an action only with the same modifiers', () => {
  const press = { key: 'z', code: 'KeyY', keyCode: 90, ctrlKey: false, altKey: false, shiftKey: false, metaKey: false };
  expect(actionForKey(DEFAULT_KEYS, press)).toBe('anticlockwise');
  expect(actionForKey(DEFAULT_KEYS, { ...press, ctrlKey: true })).toBeUndefined();
});

test('install settings never change the scenario', () => {
  const changed = parseSettings({ keys: { left: 'A' }, platform: 'macos', visualMod: false });
  expect(buildTetrisScenario(changed)).toEqual(buildTetrisScenario(parseSettings({})));
});
