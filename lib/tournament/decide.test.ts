import { describe, expect, test } from 'vitest';
import { boardColumnOf } from './board';
import { decide, type Actor } from './decide';
import type { SeriesEvent } from './happening';
import type { SeriesCommand } from './match-commands';
import { offerOf } from './offer';
import type { Rules } from './rules';
import { applyEvent, NEW_SERIES, outcomeOf, statusOf } from './series';
import type { Slot } from './slot';

const ACTORS: Record<string, Actor> = {
  a: { slot: 'a', referee: false },
  b: { slot: 'b', referee: false },
  referee: { slot: null, referee: true },
};
const choices = (ids: string) => [...ids].map((id) => ({ id, name: id }));
const won = (winner: Slot, map: string | null = null, a = '', b = '') => ({
  map,
  civs: { a: [...a], b: [...b] },
  winner,
});
type Unrevised<C> = C extends unknown ? Omit<C, 'revision'> : never;

function match(given: Partial<Rules> = {}, ...events: SeriesEvent[]) {
  const rules: Rules = {
    bestOf: 3,
    playAll: false,
    firstMap: null,
    presets: { map: null, civ: null },
    hostRule: 'seed',
    teamSize: 1,
    ...given,
  };
  const opening: SeriesEvent[] = [
    { type: 'ready', sides: { a: 'A', b: 'B' }, favourite: 'a', toss: 'b' },
    { type: 'rules', rules },
  ];
  let series = [...opening, ...events].reduce((state, event) => applyEvent(state, event, 0), NEW_SERIES);
  return {
    series: () => series,
    offer: () => offerOf(series, rules),
    /** Gives the refusal, or else the status that follows. */
    ask(who: string, command: Unrevised<SeriesCommand>) {
      const decision = decide(series, ACTORS[who]!, { revision: series.revision, ...command } as SeriesCommand, 7);
      if (!decision.ok) return decision.refusal;
      series = decision.events.reduce((state, event) => applyEvent(state, event, 5), series);
      return statusOf(series);
    },
  };
}

const drafted = (kind: 'map' | 'civ', a: string, b: string, shared = ''): SeriesEvent[] => [
  { type: 'draft-opened', kind, draftId: kind },
  {
    type: 'draft-finished',
    kind,
    left: { kept: { a: choices(a), b: choices(b) }, shared: choices(shared), spare: { a: [], b: [] } },
  },
];

describe('reporting', () => {
  test('nobody confirms their own report, nor one that has changed since they saw it', () => {
    const { ask } = match();
    expect(ask('a', { type: 'report', game: won('b') })).toBe('reported');
    expect(ask('a', { type: 'confirm', game: won('b') })).toBe('nothing-reported');
    expect(ask('a', { type: 'report', game: won('a') })).toBe('reported');
    expect(ask('b', { type: 'confirm', game: won('b') })).toBe('stale');
    expect(ask('b', { type: 'confirm', game: won('a') })).toBe('playing');
  });

  test('a dispute ends when the captains agree after all, or a referee decides', () => {
    const { ask, series } = match();
    for (const settle of [
      () => ask('b', { type: 'confirm', game: won('a') }),
      () => ask('referee', { type: 'decide', game: won('b') }),
    ]) {
      ask('a', { type: 'report', game: won('a') });
      expect(ask('b', { type: 'dispute', reason: 'No' })).toBe('disputed');
      expect(settle()).toBe('playing');
    }
    expect(series().games.map(({ winner }) => winner)).toEqual(['a', 'b']);
  });

  test('with every game to be played, two wins do not end it', () => {
    const { ask, series } = match({ playAll: true });
    expect((['a', 'a', 'b'] as const).map((winner) => ask('referee', { type: 'decide', game: won(winner) }))).toEqual([
      'playing',
      'playing',
      'finished',
    ]);
    expect(outcomeOf(series())).toEqual({ winner: 'a', score: { a: 2, b: 1 }, forfeit: null });
  });
});

describe('the offer', () => {
  test('a map that both picked is played twice, after the fixed first map', () => {
    const { ask, offer } = match(
      { bestOf: 5, firstMap: { id: 'arabia', name: 'Arabia' } },
      ...drafted('map', 'xy', 'x', 'z'),
    );
    const maps = () => offer().map.choices.map(({ id }) => id);
    expect(maps()).toEqual(['arabia']);
    ask('referee', { type: 'decide', game: won('a', 'arabia') });
    ask('referee', { type: 'decide', game: won('b', 'x') });
    expect(maps()).toEqual(['y', 'x', 'z']);
  });

  test('a team names a different drafted civilisation for each player', () => {
    const { ask } = match({ teamSize: 2 }, ...drafted('civ', 'pqrs', 'tuvw'));
    expect(ask('a', { type: 'report', game: won('a', null, 'p', 'tu') })).toBe('game-incomplete');
    expect(ask('a', { type: 'report', game: won('a', null, 'pp', 'tu') })).toBe('not-offered');
    expect(ask('a', { type: 'report', game: won('a', null, 'pq', 'tu') })).toBe('reported');
    expect(ask('b', { type: 'report', game: won('a', null, 'qp', 'ut') })).toBe('playing');
  });

  test('a draft that has run dry does not stop the match', () => {
    const { ask, offer } = match({}, ...drafted('civ', 'p', 't'));
    ask('referee', { type: 'decide', game: won('a', null, 'p', 't') });
    expect(offer().civs.a).toMatchObject({
      drafted: false,
      choices: expect.arrayContaining([{ id: 'Franks', name: 'Franks' }]),
    });
  });
});

describe('a ruling', () => {
  test.each([
    ['a game after the end', [won('a'), won('a'), won('b')], null, 'too-many-games'],
    ['a score that ends nothing', [], { a: 1, b: 1 }, 'impossible-score'],
    ['a score below its games', [won('b')], { a: 2, b: 0 }, 'impossible-score'],
    ['a score beyond its games', [won('b')], { a: 2, b: 1 }, 'finished'],
  ])('with %s', (_, games, score, expected) => {
    expect(match().ask('referee', { type: 'rule', games, ruling: score && { kind: 'score', score }, note: '' })).toBe(
      expected,
    );
  });

  test('keeps the time at which an unchanged game was confirmed', () => {
    const { ask, series } = match();
    ask('referee', { type: 'decide', game: won('a') });
    ask('referee', { type: 'decide', game: won('a') });
    expect(ask('referee', { type: 'rule', games: [won('a'), won('b')], ruling: null, note: '' })).toBe('playing');
    expect(series().games.map(({ confirmedAt }) => confirmedAt)).toEqual([5, 7]);
  });
});

test('a match is late once ten minutes have passed and nothing has begun', () => {
  expect([600_000, 600_001].map((now) => boardColumnOf({ status: 'ready', startsAt: 0 }, now))).toEqual([
    'ready',
    'late',
  ]);
  expect(boardColumnOf({ status: 'drafting', startsAt: 0 }, 600_001)).toBe('live');
});
