import { OPEN_STATUSES, type MatchSummary, type RoundView, type TournamentView } from './views';

export interface BracketColumn {
  round: RoundView;
  matches: MatchSummary[];
}

/** A bracket whose first round has more matches than this is shown in parts. */
const WHOLE_UP_TO = 32;
/** The matches in a part's first round, and the most in a round that is left to the last part. */
const PART_HEIGHT = 16;

/** The elimination rounds in pieces that can be read: slices of the early rounds, then the closing rounds whole. */
export function bracketParts({ rounds, matches }: TournamentView): BracketColumn[][] {
  const columns = rounds
    .filter(({ section }) => section !== 'groups')
    .map((round) => ({ round, matches: matches.filter((match) => match.round === round.key) }));
  const height = columns[0]?.matches.length ?? 0;
  if (height === 0) return [];
  if (height <= WHOLE_UP_TO) return [columns];
  const count = height / PART_HEIGHT;
  const early = columns.filter((column) => column.matches.length > PART_HEIGHT);
  const slices = Array.from({ length: count }, (_, part) =>
    early.map(({ round, matches: all }) => ({
      round,
      matches: all.slice((part * all.length) / count, ((part + 1) * all.length) / count),
    })),
  );
  return [...slices, columns.filter((column) => !early.includes(column))];
}

/** The part with an entrant's latest match, or else the first in which something is being played, or else the last. */
export function partToShow(parts: BracketColumn[][], entrantId: string | null): number {
  const has = (test: (match: MatchSummary) => boolean) => (part: BracketColumn[]) =>
    part.some(({ matches }) => matches.some(test));
  const isOwn = ({ sides }: MatchSummary): boolean => entrantId !== null && [sides.a, sides.b].includes(entrantId);
  const found = [
    parts.findIndex(has((match) => isOwn(match) && ['pending', ...OPEN_STATUSES].includes(match.status))),
    parts.findLastIndex(has(isOwn)),
    parts.findIndex(has(({ status }) => OPEN_STATUSES.includes(status))),
  ];
  return found.find((index) => index !== -1) ?? parts.length - 1;
}
