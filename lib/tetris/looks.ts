import { type Colour, COLOURS } from '@/lib/scenario/scenario';
import { HUMAN, type Piece, PIECES } from './layout';

/** Units on foot, small enough for a cell and without blast damage. `type` is the id in the game data. */
export const SOLDIER_KINDS = {
  arbalester: { name: 'Arbalester', type: 492 },
  berserk: { name: 'Elite Berserk', type: 694 },
  champion: { name: 'Champion', type: 567 },
  chuKoNu: { name: 'Elite Chu Ko Nu', type: 559 },
  eagleWarrior: { name: 'Elite Eagle Warrior', type: 752 },
  halberdier: { name: 'Halberdier', type: 359 },
  huskarl: { name: 'Elite Huskarl', type: 555 },
  jaguarWarrior: { name: 'Elite Jaguar Warrior', type: 726 },
  janissary: { name: 'Elite Janissary', type: 557 },
  longbowman: { name: 'Elite Longbowman', type: 530 },
  samurai: { name: 'Elite Samurai', type: 560 },
  teutonicKnight: { name: 'Elite Teutonic Knight', type: 554 },
  throwingAxeman: { name: 'Elite Throwing Axeman', type: 531 },
  woadRaider: { name: 'Elite Woad Raider', type: 534 },
} as const;
export type SoldierKind = keyof typeof SOLDIER_KINDS;
export const SOLDIER_NAMES = Object.keys(SOLDIER_KINDS) as SoldierKind[];

export type PieceLooks = Record<Piece, { soldier: SoldierKind; colour: Colour }>;

export const ORIGINAL_LOOKS: PieceLooks = {
  I: { soldier: 'teutonicKnight', colour: 'cyan' },
  J: { soldier: 'woadRaider', colour: 'blue' },
  L: { soldier: 'huskarl', colour: 'orange' },
  O: { soldier: 'jaguarWarrior', colour: 'yellow' },
  S: { soldier: 'eagleWarrior', colour: 'green' },
  T: { soldier: 'samurai', colour: 'purple' },
  Z: { soldier: 'berserk', colour: 'red' },
};

/** Terrain ids: `floor` lies under the board and the boxes, and `ground` everywhere else. */
export const TERRAINS = {
  grass: { ground: 0, floor: 6 },
  desert: { ground: 14, floor: 24 },
  snow: { ground: 32, floor: 24 },
  night: { ground: 47, floor: 24 },
} as const;
export type Terrain = keyof typeof TERRAINS;

/** Unit types that are not part of the picture. A hawk dies in a petard's blast. */
export const PROPS = { hawk: 96, flame: 939, manAtArms: 75, invisible: 1291 } as const;

/** What a cell can show. */
export const CONTENTS = [...PIECES, 'ghost', 'garbage'] as const;
export type Content = (typeof CONTENTS)[number];

/** `owner` is the player whose colour the soldier wears. */
export type Soldier = { name: string; type: number; owner: number; colour: Colour };

export const PIECE_OWNERS: Record<Piece, number> = { I: 5, J: 7, L: 8, O: 4, S: 3, T: 6, Z: 2 };

/** The ghost and the garbage belong to the player, who wears the one colour that no piece has. */
export function soldiersOf({ pieces }: { pieces: PieceLooks }): Record<Content, Soldier> {
  const spare = COLOURS.find((colour) => PIECES.every((piece) => pieces[piece].colour !== colour)) ?? 'grey';
  const ofPiece = (piece: Piece): [Piece, Soldier] => {
    const { soldier, colour } = pieces[piece];
    return [piece, { ...SOLDIER_KINDS[soldier], owner: PIECE_OWNERS[piece], colour }];
  };
  return {
    ...(Object.fromEntries(PIECES.map(ofPiece)) as Record<Piece, Soldier>),
    ghost: { name: 'Militia', type: 74, owner: HUMAN, colour: spare },
    garbage: { name: 'Spearman', type: 93, owner: HUMAN, colour: spare },
  };
}

/** The rotation of a soldier in the classic display, by the turn of its piece. The first faces the viewer. */
export const FACINGS = [3, 5, 7, 1].map((eighths) => (eighths * Math.PI) / 4);
