import type { SeriesEvent } from './happening';
import type { GameInput, SeriesCommand } from './match-commands';
import { offerOf, staffOfferOf, without, type Menu, type Offer } from './offer';
import { refuse, type Reply } from './refusal';
import { winsNeeded, type Choice, type Rules } from './rules';
import {
  dueDraft,
  hostOf,
  outcomeOf,
  sameGame,
  scoreOfGames,
  statusOf,
  winnerOfScore,
  type Game,
  type PlayedGame,
  type Series,
} from './series';
import { otherSlot, type Pair, type Slot } from './slot';

/** What someone is to one match. */
export interface Actor {
  /** The side that they captain. */
  slot: Slot | null;
  referee: boolean;
}

export type Decision = Reply<{ events: SeriesEvent[] }>;

type Command<T extends SeriesCommand['type']> = Extract<SeriesCommand, { type: T }>;

const accept = (...events: SeriesEvent[]): Decision => ({ ok: true, events });

export function decide(series: Series, actor: Actor, command: SeriesCommand, now: number): Decision {
  const { rules } = series;
  if (!isAllowed(series, actor, command)) return refuse('not-allowed');
  if (!series.sides || !rules) return refuse('not-open');
  if ('revision' in command && command.revision !== series.revision) return refuse('stale');
  if (command.type === 'rule') return rule(series, rules, command, now);
  if (outcomeOf(series)) return refuse('already-finished');

  switch (command.type) {
    case 'choose-host':
      if (hostOf(series, rules) === command.host) return accept();
      return statusOf(series) === 'ready' ? accept({ type: 'host', host: command.host }) : refuse('already-begun');
    case 'redraft':
      if (series.drafts[command.kind]?.id !== command.draftId) return refuse('stale');
      return accept({ type: 'redraft', kind: command.kind });
    case 'decide': {
      const number = series.games.length + 1;
      if (!command.game) return accept({ type: 'report-dropped', number });
      const read = readGame(command.game, staffOfferOf(series), rules);
      return read.ok ? accept({ type: 'game', number, game: read.game }) : read;
    }
    default:
      return actor.slot ? asCaptain(series, rules, actor.slot, command) : refuse('not-allowed');
  }
}

function isAllowed(series: Series, { slot, referee }: Actor, { type }: SeriesCommand): boolean {
  if (type === 'decide' || type === 'rule' || type === 'redraft') return referee;
  if (type === 'choose-host') return referee || (slot === series.favourite && series.rules?.hostRule === 'choice');
  return slot !== null;
}

function asCaptain(
  series: Series,
  rules: Rules,
  by: Slot,
  command: Command<'report' | 'confirm' | 'dispute' | 'concede'>,
): Decision {
  const number = series.games.length + 1;
  const theirs = series.claims[otherSlot(by)];
  if (command.type === 'concede') {
    return accept({ type: 'ruled', games: series.games, ruling: { kind: 'forfeit', by }, note: '' });
  }
  if (command.type === 'dispute') {
    if (!theirs) return refuse('nothing-reported');
    const isRepeat = series.dispute?.by === by && series.dispute.reason === command.reason;
    return isRepeat ? accept() : accept({ type: 'disputed', by, number, reason: command.reason });
  }
  if (dueDraft(series)) return refuse('drafts-unfinished');
  const read = readGame(command.game, offerOf(series, rules), rules);
  if (!read.ok) return read;

  // Two reports that cross are a confirmation if they agree, and a dispute if they do not.
  const { game } = read;
  if (sameGame(theirs, game)) return accept({ type: 'game', number, game });
  if (command.type === 'confirm') return refuse(theirs ? 'stale' : 'nothing-reported');
  if (sameGame(series.claims[by], game)) return accept();
  const reported = { type: 'reported', by, number, game } as const;
  return theirs ? accept(reported, { type: 'disputed', by, number, reason: '' }) : accept(reported);
}

function rule(series: Series, rules: Rules, { games: inputs, ruling, note }: Command<'rule'>, now: number): Decision {
  const offer = staffOfferOf(series);
  const games: PlayedGame[] = [];
  for (const input of inputs) {
    if (winnerOfScore(scoreOfGames(games), rules)) return refuse('too-many-games', { count: games.length });
    const read = readGame(input, offer, rules);
    if (!read.ok) return read;
    const before = series.games[games.length];
    games.push(before && sameGame(before, read.game) ? before : { ...read.game, confirmedAt: now });
  }
  if (ruling?.kind === 'score' && !isFinalScore(ruling.score, scoreOfGames(games), rules)) {
    return refuse('impossible-score', { ...ruling.score, bestOf: rules.bestOf });
  }
  return accept({ type: outcomeOf(series) ? 'corrected' : 'ruled', games, ruling, note });
}

/** Every score at which a match can end, from the first side's best to its worst. */
export function finalScores(rules: Rules): Pair<number>[] {
  const wins = Array.from({ length: winsNeeded(rules) }, (_, lost) => ({
    a: rules.playAll ? rules.bestOf - lost : winsNeeded(rules),
    b: lost,
  }));
  return [...wins, ...wins.toReversed().map(({ a, b }) => ({ a: b, b: a }))];
}

/** Whether a match whose recorded games stand at `played` can end at `score`. */
function isFinalScore(score: Pair<number>, played: Pair<number>, rules: Rules): boolean {
  return (
    score.a >= played.a && score.b >= played.b && finalScores(rules).some(({ a, b }) => a === score.a && b === score.b)
  );
}

function readGame(input: GameInput, offer: Offer, { teamSize }: Rules): Reply<{ game: Game }> {
  const map = readChoices(input.map === null ? [] : [input.map], offer.map, 1);
  if (!map.ok) return map;
  const a = readChoices(input.civs.a, offer.civs.a, teamSize);
  if (!a.ok) return a;
  const b = readChoices(input.civs.b, offer.civs.b, teamSize);
  if (!b.ok) return b;
  return { ok: true, game: { map: map.chosen[0] ?? null, civs: { a: a.chosen, b: b.chosen }, winner: input.winner } };
}

function readChoices(ids: string[], { choices, drafted }: Menu, count: number): Reply<{ chosen: Choice[] }> {
  if (ids.length > count || (drafted && ids.length < count)) return refuse('game-incomplete', { count });
  const chosen: Choice[] = [];
  for (const id of ids) {
    const choice = (drafted ? without(choices, chosen) : choices).find((offered) => offered.id === id);
    if (!choice) return refuse('not-offered', { name: id });
    chosen.push(choice);
  }
  return { ok: true, chosen };
}
