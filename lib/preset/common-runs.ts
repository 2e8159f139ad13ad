import { blindPair, inOrder, newTurn } from './new-turn';
import type { Turn } from './preset';

/** The runs of turns that most formats are made of. A reveal uncovers only the kind that its pair hid. */
export const COMMON_RUNS = {
  bansAB: inOrder('ban', 'AB'),
  picksAB: inOrder('pick', 'AB'),
  picksABBA: inOrder('pick', 'ABBA'),
  picksBAAB: inOrder('pick', 'BAAB'),
  blindBans: [...blindPair('ban'), newTurn('none', 'reveal-bans')],
  blindPicks: [...blindPair('pick'), newTurn('none', 'reveal-picks')],
  blindSnipes: [...blindPair('snipe'), newTurn('none', 'reveal-snipes')],
} satisfies Record<string, Turn[]>;

export type CommonRun = keyof typeof COMMON_RUNS;
