import { bracketShape, groupSizes, type BracketShape, type Format } from './format';

export type Section = 'groups' | 'upper' | 'lower' | 'finals';

/** The cases of the message `tournament.round`. */
export type RoundName =
  | 'group'
  | 'roundOf'
  | 'quarter'
  | 'semi'
  | 'final'
  | 'third'
  | 'upper'
  | 'upperFinal'
  | 'lower'
  | 'lowerFinal'
  | 'grand'
  | 'reset';

export interface Round {
  /** Elimination rounds are counted back from the final, so that their rules stay with them as entrants are added. */
  key: string;
  section: Section;
  name: RoundName;
  /** What the name needs: the round's number in its section, or for `roundOf` how many are left. */
  number: number;
}

export const ROUND_KEY = /^(?:(?:groups|upper|lower)-\d{1,2}|third|grand|reset)$/;

/** Every round, section by section. */
export function roundsOf(format: Format, entrants: number): Round[] {
  const largest = groupSizes(format, entrants)[0] ?? 0;
  // In a group of odd size, somebody sits out each round.
  const groupRounds = count(largest < 2 ? 0 : largest - 1 + (largest % 2)).map(groupRound);
  const shape = bracketShape(format, entrants);
  return shape ? [...groupRounds, ...Object.values(bracketRounds(shape)).flat()] : groupRounds;
}

export function groupRound(number: number): Round {
  return { key: `groups-${number}`, section: 'groups', name: 'group', number };
}

export function bracketRounds(shape: BracketShape): Record<Exclude<Section, 'groups'>, Round[]> {
  const depth = Math.log2(shape.size);
  const lowerDepth = shape.double ? 2 * (depth - 1) : 0;
  const finals = [shape.thirdPlace && 'third', shape.double && 'grand', shape.finalReset && 'reset'] as const;
  return {
    upper: count(depth).map((number) => upperRound(number, depth - number, shape.double)),
    lower: count(lowerDepth).map((number) => ({
      key: `lower-${lowerDepth - number}`,
      section: 'lower',
      name: number === lowerDepth ? 'lowerFinal' : 'lower',
      number,
    })),
    finals: finals.flatMap((name) => (name ? { key: name, section: 'finals' as const, name, number: 1 } : [])),
  };
}

function upperRound(number: number, toGo: number, double: boolean): Round {
  const round = { key: `upper-${toGo}`, section: 'upper' } as const;
  if (double) return { ...round, name: toGo === 0 ? 'upperFinal' : 'upper', number };
  return { ...round, name: (['final', 'semi', 'quarter'] as const)[toGo] ?? 'roundOf', number: 2 ** (toGo + 1) };
}

function count(length: number): number[] {
  return Array.from({ length }, (_, index) => index + 1);
}
