import { MAX_GROUP_MATCHES } from './limits';
import { refuse, type Refused } from './refusal';

export const FORMAT_KINDS = ['single', 'double', 'groups-single', 'groups-double', 'league'] as const;

export interface Format {
  kind: (typeof FORMAT_KINDS)[number];
  /** These two count only where groups lead to play-offs. */
  groupCount: number;
  advance: number;
  /** In single elimination. */
  thirdPlace: boolean;
  /** In double elimination: a second grand final if the lower bracket's winner takes the first. */
  finalReset: boolean;
}

export const DEFAULT_FORMAT: Format = {
  kind: 'single',
  groupCount: 2,
  advance: 2,
  thirdPlace: false,
  finalReset: true,
};

export interface BracketShape {
  entrants: number;
  /** The entrants and the byes: a power of two. */
  size: number;
  double: boolean;
  thirdPlace: boolean;
  finalReset: boolean;
}

export function hasPlayoffs({ kind }: Pick<Format, 'kind'>): boolean {
  return kind === 'groups-single' || kind === 'groups-double';
}

export function isDouble({ kind }: Pick<Format, 'kind'>): boolean {
  return kind === 'double' || kind === 'groups-double';
}

/** How many entrants each group has, the larger groups first. Empty if the format has no groups. */
export function groupSizes(format: Format, entrants: number): number[] {
  if (format.kind === 'league') return [entrants];
  const count = hasPlayoffs(format) ? format.groupCount : 0;
  return Array.from({ length: count }, (_, group) => Math.floor(entrants / count) + (group < entrants % count ? 1 : 0));
}

export function bracketShape(format: Format, entrantCount: number): BracketShape | null {
  if (format.kind === 'league') return null;
  const entrants = hasPlayoffs(format) ? format.groupCount * format.advance : entrantCount;
  const double = isDouble(format);
  // Even two entrants need a lower bracket to lose twice.
  const size = Math.max(double ? 4 : 2, 2 ** Math.ceil(Math.log2(entrants)));
  const thirdPlace = !double && format.thirdPlace && entrants >= 4;
  return { entrants, size, double, thirdPlace, finalReset: double && format.finalReset };
}

/** Why a tournament of this many entrants cannot start in this format. */
export function formatProblem(format: Format, entrants: number): Refused | null {
  if (entrants < 2) return refuse('too-few-entrants', { needed: 2, count: entrants });
  if (hasPlayoffs(format)) {
    if (format.groupCount * format.advance < 2) return refuse('too-few-advance');
    const needed = format.groupCount * Math.max(2, format.advance);
    if (entrants < needed) return refuse('too-few-entrants', { needed, count: entrants });
  }
  const count = groupSizes(format, entrants).reduce((sum, size) => sum + (size * (size - 1)) / 2, 0);
  return count > MAX_GROUP_MATCHES ? refuse('too-many-matches', { count, limit: MAX_GROUP_MATCHES }) : null;
}

/** A, B, … Z, AA, AB. */
export function groupLetter(number: number): string {
  const rest = Math.floor((number - 1) / 26);
  return (rest > 0 ? groupLetter(rest) : '') + String.fromCharCode(65 + ((number - 1) % 26));
}
