import type { SeriesEvent } from './happening';
import { DRAFT_KINDS, winsNeeded, type Choice, type DraftKind, type Rules } from './rules';
import { otherSlot, pairOf, SLOTS, type Pair, type Slot } from './slot';

export interface Game {
  map: Choice | null;
  civs: Pair<Choice[]>;
  winner: Slot;
}

export type PlayedGame = Game & { confirmedAt: number };

/** What a finished draft leaves to play with. */
export interface Leavings {
  kept: Pair<Choice[]>;
  /** Picked for nobody, as a decider is. */
  shared: Choice[];
  /** What was neither picked nor banned. Filled only if the picks cannot last the whole series. */
  spare: Pair<Choice[]>;
}

export interface SeriesDraft {
  id: string;
  started: boolean;
  /** Null until it has finished. */
  left: Leavings | null;
}

/** A result that staff give in place of the games' own. */
export type Ruling = { kind: 'score'; score: Pair<number> } | { kind: 'forfeit'; by: Slot | 'both' };

export interface Outcome {
  /** Null if both sides forfeited. */
  winner: Slot | null;
  score: Pair<number>;
  forfeit: Slot | 'both' | null;
}

export interface Series {
  /** Grows when the sides or the games change. A request names it, so that it cannot land on another game. */
  revision: number;
  /** The entrants' ids, once both are known. */
  sides: Pair<string> | null;
  favourite: Slot;
  /** The coin is tossed once, so that no change of rules can toss it again. */
  toss: Slot;
  chosenHost: Slot | null;
  /** They follow the round's rules until the match has begun. */
  rules: Rules | null;
  drafts: Record<DraftKind, SeriesDraft | null>;
  games: PlayedGame[];
  /** What each side says of the next game, until they agree. */
  claims: Pair<Game | null>;
  dispute: { by: Slot; reason: string } | null;
  ruling: Ruling | null;
}

/** What a match's view has of its series too. */
type Progress = Pick<Series, 'rules' | 'drafts' | 'games' | 'ruling'>;

export type SeriesStatus = 'pending' | 'ready' | 'drafting' | 'playing' | 'reported' | 'disputed' | 'finished';

const UNCLAIMED = { claims: { a: null, b: null }, dispute: null };
const NO_DRAFTS = { map: null, civ: null };

export const NEW_SERIES: Series = {
  revision: 0,
  sides: null,
  favourite: 'a',
  toss: 'a',
  chosenHost: null,
  rules: null,
  drafts: NO_DRAFTS,
  games: [],
  ...UNCLAIMED,
  ruling: null,
};

export function applyEvent(series: Series, event: SeriesEvent, at: number): Series {
  const revision = series.revision + 1;
  const withDraft = (kind: DraftKind, change: Partial<SeriesDraft>): Series => {
    const draft = series.drafts[kind];
    return { ...series, drafts: { ...series.drafts, [kind]: draft && { ...draft, ...change } } };
  };
  switch (event.type) {
    case 'ready':
      return { ...NEW_SERIES, revision, sides: event.sides, favourite: event.favourite, toss: event.toss };
    case 'voided':
      return { ...NEW_SERIES, revision };
    case 'rules':
      return { ...series, rules: event.rules, drafts: NO_DRAFTS };
    case 'host':
      return { ...series, chosenHost: event.host, drafts: finishedDrafts(series) };
    case 'draft-opened':
      return {
        ...series,
        drafts: { ...series.drafts, [event.kind]: { id: event.draftId, started: false, left: null } },
      };
    case 'draft-started':
      return withDraft(event.kind, { started: true });
    case 'draft-finished':
      return withDraft(event.kind, { started: true, left: event.left });
    case 'redraft':
      // Civilisations are drafted for the maps, so new maps mean new civilisations.
      return { ...series, ...UNCLAIMED, drafts: event.kind === 'map' ? NO_DRAFTS : { ...series.drafts, civ: null } };
    case 'reported':
      return { ...series, claims: { ...series.claims, [event.by]: event.game }, dispute: null };
    case 'disputed':
      return { ...series, dispute: { by: event.by, reason: event.reason } };
    case 'report-dropped':
      return { ...series, ...UNCLAIMED, revision };
    case 'game':
      return { ...series, ...UNCLAIMED, revision, games: [...series.games, { ...event.game, confirmedAt: at }] };
    case 'ruled':
    case 'corrected':
      return { ...series, ...UNCLAIMED, revision, games: event.games, ruling: event.ruling };
    case 'result':
      return { ...series, drafts: finishedDrafts(series) };
  }
}

function finishedDrafts({ drafts: { map, civ } }: Series): Series['drafts'] {
  return { map: map?.left ? map : null, civ: civ?.left ? civ : null };
}

export function scoreOfGames(games: Game[]): Pair<number> {
  return pairOf((slot) => games.filter((game) => game.winner === slot).length);
}

/** Who has won with this score, if it ends the match. */
export function winnerOfScore(score: Pair<number>, rules: Rules): Slot | null {
  if (rules.playAll && score.a + score.b < rules.bestOf) return null;
  return SLOTS.find((slot) => score[slot] >= winsNeeded(rules)) ?? null;
}

export function outcomeOf({ games, ruling, rules }: Progress): Outcome | null {
  const score = ruling?.kind === 'score' ? ruling.score : scoreOfGames(games);
  if (ruling?.kind === 'forfeit') {
    return { winner: ruling.by === 'both' ? null : otherSlot(ruling.by), score, forfeit: ruling.by };
  }
  const winner = rules && winnerOfScore(score, rules);
  return winner && { winner, score, forfeit: null };
}

/** Null while the better seed has yet to choose. */
export function hostOf({ chosenHost, favourite, toss }: Series, { hostRule }: Rules): Slot | null {
  return chosenHost ?? { seed: favourite, toss, choice: null }[hostRule];
}

/** The draft that is under way or comes next. Null once there is nothing left to draft. */
export function dueDraft(series: Progress): DraftKind | null {
  if (outcomeOf(series)) return null;
  return DRAFT_KINDS.find((kind) => series.rules?.presets[kind] && !series.drafts[kind]?.left) ?? null;
}

export function openDraftId(series: Progress): string | null {
  const kind = dueDraft(series);
  return (kind && series.drafts[kind]?.id) ?? null;
}

export function statusOf(series: Series): SeriesStatus {
  if (!series.sides) return 'pending';
  if (outcomeOf(series)) return 'finished';
  if (series.dispute) return 'disputed';
  if (series.claims.a || series.claims.b) return 'reported';
  if (series.games.length === 0 && !DRAFT_KINDS.some((kind) => series.drafts[kind]?.started)) return 'ready';
  return dueDraft(series) ? 'drafting' : 'playing';
}

export function sameGame(one: Game | null, other: Game): boolean {
  const key = ({ map, civs, winner }: Game): string =>
    JSON.stringify([map?.id, winner, SLOTS.map((slot) => civs[slot].map(({ id }) => id).sort())]);
  return one !== null && key(one) === key(other);
}
