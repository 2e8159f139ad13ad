import { describe, expect, test } from 'vitest';
import { DEFAULT_CLOCK, type ClockRules } from '@/lib/preset/clock';
import { bestMatch } from './best-match';
import { featureOf, newsBetween } from './board';
import { clockDigits, clockFace, reserveLeft } from './clock-face';
import { gapAfter, LONGEST_GAP_MS } from './replay-pace';
import { readDisplay, readRole } from './room-address';
import { preset, Table } from './testing/table';
import { viewFor, type DraftView } from './view';

describe('the clock’s face', () => {
  function started(rules: Partial<ClockRules>, turns = ['host pick', 'guest pick']) {
    const table = Table.started(preset(turns), { clock: { ...DEFAULT_CLOCK, ...rules } });
    return { view: viewFor(table.draft, 'spectator'), now: table.now };
  }

  test.each([
    [0, 30],
    [1999, 30],
    [2000, 29],
    [31_000, 0],
    [33_000, 0],
  ])('%i ms into a turn it shows %i', (ms, seconds) => {
    const { view, now } = started({});
    expect(clockFace(view, now + ms)).toEqual({ seconds, of: 30, inReserve: false });
  });

  test('it shows added time, and nothing without a clock or on a server turn', () => {
    const { view, now } = started({});
    expect(clockFace({ ...view, clock: { running: false, leftMs: 92_000 } }, now)?.seconds).toBe(91);
    expect(clockFace(started({ turnSeconds: null }).view, now)).toBeNull();
    expect(clockFace(started({}, ['none pick']).view, now)).toBeNull();
  });

  test('only the side that is choosing spends its reserve', () => {
    const { view, now } = started({ reserveSeconds: 60 });
    expect(clockFace(view, now + 42_000)).toEqual({ seconds: 50, of: 60, inReserve: true });
    expect([reserveLeft(view, 'host', now + 42_000), reserveLeft(view, 'guest', now + 42_000)]).toEqual([50, 60]);
  });

  test('in a pair, a captain sees their own reserve and the audience the longer one', () => {
    const { view, now } = started({ reserveSeconds: 60 }, ['host pick parallel', 'guest pick']);
    const uneven: DraftView = { ...view, reserveMs: { host: 15_000, guest: 60_000 } };
    expect(clockFace({ ...uneven, viewer: 'host' }, now + 42_000)?.seconds).toBe(5);
    expect(clockFace(uneven, now + 42_000)?.seconds).toBe(50);
  });

  test('long times get minutes', () => {
    expect([99, 100, 3600].map(clockDigits)).toEqual(['99', '1:40', '60:00']);
  });
});

test('a waiting captain selects ahead for their own next turn, unless its targets are still unknown', () => {
  const featured = (second: string) => {
    const { draft } = Table.started(preset(['host pick', second]));
    return (['host', 'guest', 'spectator'] as const).map((viewer) => {
      const { turn, mode } = featureOf(viewFor(draft, viewer))!;
      return `${turn.index} ${mode}`;
    });
  };
  expect(featured('guest ban')).toEqual(['0 now', '1 ahead', '0 look']);
  expect(featured('guest snipe')).toEqual(['0 now', '0 look', '0 look']);
});

test('a reveal is news of what it uncovered', () => {
  const view = viewFor(new Table(preset(['host pick'])).draft, 'spectator');
  const pick = { type: 'choice', turn: 0, offset: 1, option: 'a', method: 'captain', hidden: false } as const;
  const before: DraftView = {
    ...view,
    events: [
      { type: 'masked', turn: 0, offset: 1 },
      { ...pick, turn: 1 },
    ],
  };
  const after: DraftView = { ...view, events: [pick, { ...pick, turn: 1 }, { type: 'control', turn: 2, offset: 3 }] };
  expect(newsBetween(before, after)).toEqual([pick]);
});

test.each([
  ['arena ', 'Arena'],
  ['ARE', 'Arena Nomad'],
  ['rena', 'Amazon Arena'],
  ['', undefined],
])('typing "%s" suggests %s', (typed, label) => {
  const matches = ['Amazon Arena', 'Arena Nomad', 'Arena'].map((label) => ({ label }));
  expect(bestMatch(matches, typed)?.label).toBe(label);
});

test('a replay keeps the recorded pace, but shortens long gaps', () => {
  const events = [1500, 4000, 600_000].map((offset, turn) => ({ type: 'control' as const, turn, offset }));
  expect([0, 1, 2].map((count) => gapAfter({ events }, count))).toEqual([1500, 2500, LONGEST_GAP_MS]);
});

test('a switch is on only when it is true, and an unknown role is none', () => {
  const query = new URLSearchParams('flipped=true&smooch=1&enlarged&as=king');
  expect(readDisplay(query)).toEqual({ flipped: true, smooch: false, simplified: false, enlarged: false });
  expect([readRole(query), readRole(new URLSearchParams('as=HOST'))]).toEqual([undefined, 'host']);
});
