import type { CHARGES } from './charges';

/** The shield's edge, in a box from 0 to 100 each way. */
export const SHIELD_OUTLINE = 'M8 5q42-6 84 0v43c0 25-18 41-42 50C26 89 8 73 8 48z';

/** The same in both themes, as paint would be. */
export const TINCTURES = {
  gold: '#f0c24b',
  silver: '#f5f1e6',
  red: '#bf2430',
  wine: '#761a35',
  orange: '#dd6f1a',
  green: '#1d7a41',
  teal: '#0d7f86',
  sky: '#4a9fdf',
  blue: '#1e45a3',
  purple: '#68308f',
  brown: '#77491f',
  black: '#23222a',
};

export type Tincture = keyof typeof TINCTURES;

/** Ways to divide the field. Each path is the part that takes the second tincture. */
export const DIVISIONS = {
  plain: '',
  perPale: 'M50 0h50v100H50z',
  perFess: 'M0 48h100v52H0z',
  perBend: 'M0 0l100 95v5H0z',
  perBendSinister: 'M100 0 0 95v5h100z',
  perChevron: 'M0 82l50-50 50 50v18H0z',
  perSaltire: 'M0-3l100 100V-3L0 97z',
  quarterly: 'M50 0h50v47H0v53h50z',
  barry: 'M0 17h100v14H0zM0 45h100v14H0zM0 73h100v14H0z',
  paly: 'M25 0h17v100H25zM58 0h17v100H58z',
  bendy: 'M0-14l100 100v20L0 6zM0 26l100 100v20L0 46zM0-54 100 46v20L0-34zM0-94 100 6v20L0-74z',
  chequy: 'M29 0h21v100H29zM71 0h29v100H71zM0 25h100v22H0zM0 69h100v31H0z',
  cross: 'M38 0h24v33h38v24H62v43H38V57H0V33h38z',
  pale: 'M28 0h44v100H28z',
  fess: 'M0 27h100v39H0z',
  pile: 'M8 0h84L50 98z',
  flaunches: 'M0 0q52 45 0 92zM100 0q-52 45 0 92z',
  bordure: 'M0 0h100v100H0zM17 13v35c0 19 13 32 33 40 20-8 33-21 33-40V13q-33-4-66 0z',
  indented:
    'M0 0h100v100H0zM20 5l-8 9 10 8-10 8 10 8-10 9 12 7-5 13 13 1 1 14 11-3 6 13 6-13 11 3 1-14 13-1-5-13 12-7-10-9 10-8-10-8 10-8-8-9V0H20z',
  embattled: 'M0 100V60h20v9h12v-9h12v9h12v-9h12v9h12v-9h20v40z',
  waves: 'M0 62q10-8 20 0t20 0 20 0 20 0 20 0v38H0z',
  mount: 'M0 80q50-38 100 0v20H0z',
  chief: 'M0 0h100v26H0z',
};

export type Field = readonly [division: keyof typeof DIVISIONS, field: Tincture, secondField: Tincture];

export type Blazon = readonly [...Field, charge: keyof typeof CHARGES, chargeTincture: Tincture];
