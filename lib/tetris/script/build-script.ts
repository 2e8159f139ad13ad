import type { TetrisSettings } from '../settings';
import { bag } from './bag';
import { board } from './board';
import { classicDisplay } from './classic-display';
import { entryPoints } from './entry-points';
import { fallingPiece } from './falling-piece';
import { game } from './game';
import { modes } from './modes';
import { picture } from './picture';
import { pieces } from './pieces';
import { scoring } from './scoring';
import { settingValues } from './setting-values';
import { spins } from './spins';
import { standardDisplay } from './standard-display';

/**
 * The whole game as XS, fit for a script-call box. The game runs one function of such a box, and which one is not
 * documented, so the first and the last do nothing. A comment in a box is reported to be a parse error.
 */
export function buildScript(settings: TetrisSettings): string {
  // XS needs everything defined before its first use.
  const parts = [
    idleFunction('tetFirst'),
    settingValues(settings),
    pieces,
    bag,
    board,
    settings.display === 'classic' ? classicDisplay : standardDisplay(settings),
    fallingPiece,
    picture,
    spins,
    scoring,
    modes,
    game,
    entryPoints,
    idleFunction('tetLast'),
  ];
  return parts
    .join('')
    .replace(/^ *\/\/.*\n/gm, '')
    .trim();
}

function idleFunction(name: string): string {
  return `\nvoid ${name}() {\n  return;\n}\n`;
}
