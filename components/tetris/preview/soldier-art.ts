import type { Colour } from '@/lib/scenario/scenario';
import { SOLDIER_KINDS, type SoldierKind } from '@/lib/tetris/looks';
import type { Figure } from '@/lib/tetris/preview/scene';

/** Soldiers are drawn in a box of this size, which is one cell. */
export const SPRITE = { width: 20, height: 22 };

const PAINTS: Record<Colour, string> = {
  blue: '#4f82ff',
  red: '#f2484f',
  green: '#4fcb5a',
  yellow: '#f8d83c',
  cyan: '#45dde8',
  purple: '#c966f2',
  grey: '#aaa9a3',
  orange: '#ff922b',
};

const INK = '#17130d';
const STEEL = '#dfe3e8';

/** Each colour bears its own charge, so that armies differ by more than colour. */
const CHARGES: Record<Colour, string> = {
  cyan: 'M8.7 9h2.6v3.2H17v2.6h-5.7V22H8.7v-7.2H3v-2.6h5.7z',
  blue: 'M10 11l7 6.5v3.6l-7-6.5-7 6.5v-3.6z',
  orange: 'M2 8h3.5L17 18.5l-2 2.3L2 10z',
  yellow: 'M10 11.2a3.2 3.2 0 1 0 .01 0z',
  green: 'M2 11.2h16v2H2zM2 15.4h16v2H2z',
  purple: 'M10 10.2l3.8 4.5-3.8 4.5-3.8-4.5z',
  red: 'M4 9h2.6L17 19.5l-1.5 1.4L4 10.2zM16 9h-2.6L3 19.5l1.5 1.4L16 10.2z',
  grey: 'M8.5 9h3v13h-3z',
};

const SHIELDS = {
  heater: 'M3 9h14v5c0 3.6-3.4 6-7 7.4C6.4 20 3 17.6 3 14z',
  round: 'M10 8a7 6.6 0 1 0 .01 0z',
  tower: 'M3.6 9.4q6.4-1.6 12.8 0v11q-6.4 1.6-12.8 0z',
};

const HELMETS = {
  great: 'M6.4 9V2.4q3.6-1.6 7.2 0V9z',
  nasal: 'M6.2 9V6Q6.6 2.8 10 .6q3.4 2.2 3.8 5.4v3z',
  horned: 'M6.4 9V5.4Q3 4.6 3.8.6q.8 2.6 3.4 2.8 2.8-2.2 5.6 0 2.6-.2 3.4-2.8.8 4-2.6 4.8V9z',
  plumed: 'M6.4 9V5L4.4 1.4l3.2 1.4L7.8.4 10 2.2 12.2.4l.2 2.4 3.2-1.4-2 3.6v4z',
  flared: 'M4 8.6l2.6-4Q7 3.2 8.6 2.8L6.8.4 10 2.4l3.2-2-1.8 2.4q1.6.4 2 1.8l2.6 4z',
  eared: 'M6.2 9V4.2a1.6 1.6 0 1 1 2.4-1.8h2.8a1.6 1.6 0 1 1 2.4 1.8V9z',
  kettle: 'M6.6 9V5.2H4l2.6-1.4Q7 1.2 10 1.2t3.4 2.6L16 5.2h-2.6V9z',
};

const WEAPONS = {
  sword: 'M18.2 1l.8 1.6V11h1v1.2h-1.2V15h-1.2v-2.8h-1.2V11h1V2.6z',
  spear: 'M18.2 0l1.4 4.4-.9.8V20h-1V5.2l-.9-.8z',
  axe: 'M17.8 1.4h1V16h-1V5.2q-1.4.2-2.2 1.6-1.4-2.8 0-5.6.8 1.4 2.2 1.6z',
  bow: 'M16.6.6q6 8 0 16l.2-1.6q3.4-6.4 0-12.8z',
  crossbow: 'M17.2 1.6h1V2.8q1.4.4 1.8 2.2l-1.8-.8V14h-1V4.2l-2 .8q.4-1.8 2-2.2z',
  club: 'M17 2.4q1.2-1.6 2.4 0V9l-.7 1v5h-1v-5L17 9z',
};

type Kit = [keyof typeof HELMETS, keyof typeof SHIELDS, keyof typeof WEAPONS];

const KITS: Record<SoldierKind, Kit> = {
  arbalester: ['kettle', 'tower', 'crossbow'],
  berserk: ['horned', 'round', 'axe'],
  champion: ['plumed', 'tower', 'sword'],
  chuKoNu: ['flared', 'round', 'crossbow'],
  eagleWarrior: ['plumed', 'heater', 'spear'],
  halberdier: ['kettle', 'heater', 'axe'],
  huskarl: ['nasal', 'round', 'sword'],
  jaguarWarrior: ['eared', 'round', 'club'],
  janissary: ['great', 'round', 'club'],
  longbowman: ['nasal', 'heater', 'bow'],
  samurai: ['flared', 'tower', 'sword'],
  teutonicKnight: ['great', 'heater', 'sword'],
  throwingAxeman: ['horned', 'heater', 'axe'],
  woadRaider: ['nasal', 'tower', 'axe'],
};
const LEVY: Kit = ['kettle', 'heater', 'spear'];

function kitOf(type: number): Kit {
  const kind = (Object.keys(KITS) as SoldierKind[]).find((name) => SOLDIER_KINDS[name].type === type);
  return kind ? KITS[kind] : LEVY;
}

export function drawSoldier(
  pen: CanvasRenderingContext2D,
  { type, kind, colour, facing }: Omit<Figure, 'row' | 'column'>,
): void {
  const kit = kitOf(type);
  const [helmet, shield, weapon] = [
    new Path2D(HELMETS[kit[0]]),
    new Path2D(SHIELDS[kit[1]]),
    new Path2D(WEAPONS[kit[2]]),
  ];
  const paint = PAINTS[colour];
  const shape = (path: Path2D, fill: string, edge = INK): void => {
    pen.strokeStyle = edge;
    pen.stroke(path);
    pen.fillStyle = fill;
    pen.fill(path);
  };
  pen.lineJoin = 'round';
  pen.lineWidth = 1;
  if (kind === 'ghost') {
    pen.lineWidth = 0.9;
    for (const path of [helmet, shield]) shape(path, `${paint}38`, '#ffffffb0');
    return;
  }

  if (kind === 'garbage') pen.globalAlpha = 0.75;
  // The patch of colour underfoot joins four soldiers into one shape.
  pen.fillStyle = `${paint}59`;
  pen.beginPath();
  pen.roundRect(0.4, 0.4, SPRITE.width - 0.8, SPRITE.height - 0.8, 2.5);
  pen.fill();

  const sideways = facing === 'left' || facing === 'right';
  if (facing === 'left' || facing === 'back') pen.transform(-1, 0, 0, 1, SPRITE.width, 0);
  shape(weapon, STEEL);
  shape(helmet, kind === 'garbage' ? '#9a9c9f' : STEEL);
  pen.fillStyle = INK;
  if (facing !== 'back') pen.fillRect(sideways ? 10.4 : 7.4, 5.8, sideways ? 3.4 : 5.2, 1.3);
  if (sideways) {
    shape(new Path2D('M3.5 21l2-10.5Q6 9 8 9h4v12z'), paint);
    pen.transform(0.68, 0, 0, 1, 5.4, 0);
  }
  shape(shield, paint);
  pen.clip(shield);
  pen.fillStyle = facing === 'back' ? '#17130d73' : colour === 'blue' || colour === 'red' ? '#fffaf0' : '#17130dd0';
  pen.fill(new Path2D(CHARGES[colour]));
  pen.fillStyle = '#00000026';
  pen.fillRect(facing === 'back' ? 0 : 10, 0, SPRITE.width, SPRITE.height);
}
