import { dealPieces } from './model-pieces';
import { skilledPlayer } from './model-player';
import { type Random, randomSettings } from './random-games';
import type { Setup, SideBySide } from './side-by-side';

/** What play from an empty board seldom reaches: the first pieces, and a stack on which they achieve it. */
export const FEATS: Record<string, [string, string[]]> = {
  Triple: ['I', ['ZZZZ.', 'ZZZZ.', 'ZZZZ.']],
  Tetris: ['I', ['Z....', 'ZZZZ.', 'ZZZZ.', 'ZZZZ.', 'ZZZZ.']],
  'Mini T-spin': ['T', ['.....', '.....', '.ZZZ.']],
  'Mini T-spin single': ['T', ['.....', '.....', '.ZZZZ']],
  'Mini T-spin double': ['T', ['Z.Z..', 'Z....', '.Z...', 'ZZ..Z', 'ZZ.ZZ']],
  'T-spin': ['T', ['.Z...', '.....', '.Z.ZZ', 'Z...Z']],
  'T-spin single': ['T', ['Z..ZZ', '....Z', 'ZZ.ZZ']],
  'T-spin double': ['T', ['...ZZ', 'Z...Z', 'ZZ.ZZ']],
  'T-spin triple': ['T', ['...ZZ', '....Z', 'ZZZ.Z', 'ZZ..Z', 'ZZZ.Z']],
  'T-spin by the fifth offset': ['T', ['Z....', '.....', '.ZZZZ', '...Z.', '..Z..']],
  'perfect clear': ['O', ['ZZZ..', 'ZZZ..']],
  'back-to-back': ['IT', ['ZZZZ.', 'ZZZZ.', 'ZZZZ.', 'ZZZZ.', '...ZZ', 'Z...Z', 'ZZ.ZZ']],
};

/** The feat's stack, perhaps mirrored, and walled in at any place on a board of any width that holds it. */
export function contrive(feat: string, random: Random, fixed: object): Setup {
  const [pieces, picture] = FEATS[feat];
  let seed = random(999_000_000);
  while (!beginsWith(seed, pieces)) seed++;
  const boardWidth = 5 + random(12);
  const roomy = { boardWidth, boardHeight: 13 + random(12), startLevel: 1 + random(5), lockDelay: 2000 };
  const settings = randomSettings(random, { ...roomy, mode: 'marathon', scoring: 'guideline', seed, ...fixed });
  const [wall, mirrored] = ['Z'.repeat(random(boardWidth - 4)), random(2) === 0];
  const rows = picture.map((marks) => (mirrored ? [...marks].reverse().join('') : marks));
  return { settings, stack: rows.map((marks) => (wall + marks).padEnd(boardWidth, 'Z')) };
}

export function playOpening(game: SideBySide, feat: string) {
  const { model } = game;
  const skilledKey = skilledPlayer(model);
  game.tick(['newGame']);
  for (const piece of FEATS[feat][0]) {
    while (model.phase === 'playing' && model.falling.piece === piece) game.tick([skilledKey()]);
    while (model.phase === 'clearing') game.tick([]);
  }
}

function beginsWith(seed: number, pieces: string) {
  const dealer = dealPieces(seed);
  return [...pieces].every((piece) => dealer.next().value === piece);
}
