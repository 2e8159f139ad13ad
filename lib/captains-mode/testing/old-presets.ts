import { readPreset } from '../read-preset';

export const oldTurn = (player: string, action: string, more: object = {}) => ({
  player,
  action,
  exclusivity: 'GLOBAL',
  hidden: false,
  parallel: false,
  ...more,
});

/** A small valid preset in Captains Mode's JSON, with any fields replaced. */
export const oldPreset = (more: object = {}) => ({
  name: 'Two picks',
  draftOptions: [{ id: 'a' }, { id: 'b' }, { id: 'c' }],
  turns: [oldTurn('HOST', 'PICK'), oldTurn('GUEST', 'PICK')],
  ...more,
});

export function mustRead(json: unknown) {
  const reading = readPreset(json);
  if (!reading.ok) throw new Error(reading.problems.map(({ message }) => message).join('\n'));
  return reading.preset;
}
