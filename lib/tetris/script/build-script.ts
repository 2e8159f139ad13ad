import type { TetrisSettings } from '../settings';
import { bag } from './bag';
import { board } from './board';
import { entryPoints } from './entry-points';
import { fallingPiece } from './falling-piece';
import { game } from './game';
import { picture } from './picture';
import { pieces } from './pieces';
import { scoring } from './scoring';
import { soldiers } from './soldiers';
import { constants } from './xs-text';

/** XS needs everything defined before its first use. */
const PARTS = [pieces, bag, board, fallingPiece, soldiers, picture, scoring, game, entryPoints];

/**
 * The whole game as XS, fit for a script-call box. The game runs one function of such a box, and which one is not
 * documented, so the first and the last do nothing. A comment in a box is reported to be a parse error.
 */
export function buildScript({ startLevel, seed, ghost }: TetrisSettings): string {
  const settings = `
${constants({ tetStartLevel: startLevel, tetFixedSeed: seed ?? -1 })}
const bool tetShowsGhost = ${ghost};
`;
  const script = [idleFunction('tetFirst'), settings, ...PARTS, idleFunction('tetLast')].join('');
  return script.replace(/^ *\/\/.*\n/gm, '').trim();
}

function idleFunction(name: string): string {
  return `\nvoid ${name}() {\n  return;\n}\n`;
}
