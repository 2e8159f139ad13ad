import fc from 'fast-check';
import { createTranslator } from 'next-intl';
import { expect, test } from 'vitest';
import { randomPreset } from '@/lib/draft/testing/random-preset';
import { preset, Table } from '@/lib/draft/testing/table';
import { isChoiceTurn } from '@/lib/preset/preset';
import type { Slot } from '@/lib/tournament/slot';
import { messages } from '@/messages/en';
import { boardsOf, type Tile } from './boards';
import { commentaryOf } from './commentary';
import { BLANK_FRAME, type Frame } from './frame';
import { DEFAULT_LOOK, isPale, readDelay, readLook, writeQuery } from './look';
import { sampleFrame } from './sample';

const names = { a: 'Lions', b: 'Eagles' };
const words = createTranslator({
  locale: 'en-GB',
  messages,
  namespace: 'overlay.line',
  onError(error) {
    throw error;
  },
});

const frameOf = (table: Table, host: Slot = 'a'): Frame => ({
  ...BLANK_FRAME,
  boards: [{ kind: null, view: table.view('spectator'), host }],
});
const brief = (tiles: Tile[]) =>
  tiles.map(({ option, state, lostTo, how, mark }) =>
    [option?.name ?? state, lostTo, how, mark?.result, mark?.game].filter(Boolean).join(' '),
  );
const hands = (table: Table) => boardsOf(frameOf(table))[0]!.hands;
function said(frame: Frame) {
  const { now, last } = commentaryOf(frame, names);
  return [now, last].map((line) => line && words(line.key, line.values));
}

test('aoe2cm #126: bans for nobody are on the overlay', () => {
  const table = Table.started(preset(['none ban', 'none pick', 'host pick'])).play('server c');
  expect(brief(hands(table).none.bans)).toEqual(['c random']);
  expect(said(frameOf(table))).toEqual(['Drawing at random', 'c banned for both']);
  expect(brief(hands(table.play('server d')).none.picks)).toEqual(['d random']);
});

test('a hidden pick shows as hidden until it is revealed', () => {
  const table = Table.started(
    preset(['host pick hidden parallel', 'guest pick hidden', 'none reveal-all', 'host ban']),
  );
  expect(said(frameOf(table))).toEqual(['Both sides are choosing', null]);
  table.play('guest b');
  expect([brief(hands(table).a.picks), brief(hands(table).b.picks)]).toEqual([['open'], ['hidden']]);
  expect(said(frameOf(table))).toEqual(['Lions to pick', 'Eagles locked in a hidden pick']);
  table.play('host a', 'server');
  expect(brief(hands(table).b.picks)).toEqual(['b revealed']);
  expect(said(frameOf(table))).toEqual(['Lions to ban', 'Hidden choices revealed']);
});

test('snipes, steals, skips and time-outs', () => {
  const table = Table.started(
    preset(['host pick', 'host pick', 'guest snipe', 'guest steal', 'guest snipe', 'host pick']),
  ).play('host a', 'host b', 'guest a', 'guest b');
  expect(said(frameOf(table))[1]).toBe('Eagles stole b');
  expect(said(frameOf(table.wait(1)))[1]).toBe('A turn was skipped');
  const { a, b } = hands(table.wait(40_000));
  expect([a.picks, b.picks, b.bans].map(brief)).toEqual([['a snipe', 'b steal', 'c timeout'], ['b'], ['a', 'skipped']]);
  expect(said(frameOf(table))).toEqual(['Draft complete', 'Lions picked c on a time-out']);
});

test('pauses, added time, an undo and an abort', () => {
  const table = Table.started(preset(['host ban', 'none pause', 'guest pick', 'host pick'])).play('host a', 'server');
  expect(said(frameOf(table))).toEqual(['Paused', 'A break in the draft']);
  table.readyUp().wait(10).play('guest b').wait(10).undo();
  expect(said(frameOf(table))).toEqual(['Paused by the referee', 'The referee took back 1 turn']);
  expect(brief(hands(table).b.picks)).toEqual(['empty']);
  table.referee({ type: 'resume' });
  table.referee({ type: 'add-time', seconds: 20 });
  expect(said(frameOf(table))).toEqual(['Eagles to pick', 'The referee added 20 seconds']);
  table.wait(10).play('guest c').referee({ type: 'abort' });
  expect(said(frameOf(table))).toEqual(['Draft called off', 'Eagles picked c']);
});

test('the draft’s host may be the match’s second side', () => {
  const frame = frameOf(Table.started(preset(['host pick', 'guest pick'])).play('host a'), 'b');
  expect(brief(boardsOf(frame)[0]!.hands.b.picks)).toEqual(['a']);
  expect(said(frame)).toEqual(['Lions to pick', 'Eagles picked a']);
});

test('every choice turn of any preset has one tile, and every moment has its words', () => {
  const property = fc.property(randomPreset, (rules) => {
    const table = Table.started(rules);
    for (let step = 0; step < 40 && table.view('spectator').phase !== 'finished'; step++) {
      const turns = boardsOf(frameOf(table))
        .flatMap((board) => Object.values(board.hands))
        .flatMap(({ picks, bans }) => [...picks, ...bans].map(({ turn }) => turn!));
      expect(turns.sort((a, b) => a - b)).toEqual(rules.turns.flatMap((turn, at) => (isChoiceTurn(turn) ? at : [])));
      expect(said(frameOf(table))[0]).toMatch(/^[A-Z]/);
      table.wait(17_000).readyUp();
    }
  });
  fc.assert(property, { seed: 7, numRuns: 40 });
});

test('confirmed games mark maps for their picker and civilisations for their player', () => {
  const frame = sampleFrame('Cup', names);
  const [maps, civs] = boardsOf(frame).map((board) => board.hands);
  expect([maps!.a, maps!.none, maps!.b].map(({ picks }) => brief(picks))).toEqual([
    ['Arena won 3', 'Acropolis'],
    ['Arabia played 1'],
    ['Nomad won 2', 'Hideout'],
  ]);
  expect(brief(civs!.b.picks).slice(0, 3)).toEqual(['Byzantines lost 3', 'Spanish won 2', 'Persians snipe']);
  expect(said(frame)).toEqual(['Game 4', 'Lions won game 3 on Arena']);
});

test('a fixed first map, and what was played without a draft, get tiles of their own', () => {
  const frame = sampleFrame('Cup', names);
  const { match } = frame;
  match!.firstMap = match!.games[2]!.map;
  match!.games = [match!.games[2]!];
  frame.boards[1]!.view = null;
  const [maps, civs] = boardsOf(frame).map((board) => board.hands);
  expect([maps!.a.picks, maps!.none.picks, civs!.a.picks].map(brief)).toEqual([
    ['Arena', 'Acropolis'],
    ['Arena played 1', 'Arabia'],
    ['Turks won 1'],
  ]);
});

test('a look survives its address, and nonsense in one never reaches a style', () => {
  const look = { ...DEFAULT_LOOK, layout: 'sides' as const, bans: false, left: 'ffffff', opacity: 60 };
  const query = Object.fromEntries(new URLSearchParams(writeQuery(look, 90)));
  expect([readLook(query), readDelay(query), writeQuery(DEFAULT_LOOK, 0)]).toEqual([look, 90, '']);
  expect(readLook({ layout: 'wide', left: 'red;display:none', opacity: '7', swap: ['1', '1'] })).toEqual(DEFAULT_LOOK);
  expect(['ffff00', DEFAULT_LOOK.left].map(isPale)).toEqual([true, false]);
});

test.each(['90s', '-1', '3601', ['60', '90']])('a delay of %j is refused, not taken for none', (delay) => {
  expect(readDelay({ delay })).toBeNull();
});
