import type { Action } from '../layout';

const KEYS: Record<string, Action> = {
  l: 'left',
  r: 'right',
  c: 'clockwise',
  a: 'anticlockwise',
  d: 'softDrop',
  D: 'hardDrop',
  h: 'hold',
};

/** A recorded opening, one key a tick and one word a piece. */
export const DEMONSTRATION = [...'lllD cllllD rrD crrrD lD arD lD crrrD arrD llD cllllD h crrrrdddddd'].flatMap(
  (letter) => KEYS[letter] ?? [],
);
