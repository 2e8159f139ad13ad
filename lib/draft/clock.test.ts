import { describe, expect, test } from 'vitest';
import { DEFAULT_CLOCK, type ClockRules } from '@/lib/preset/clock';
import { preset, Table } from './testing/table';

const timed = (turns: string[], clock: Partial<ClockRules>) =>
  Table.started(preset(turns, 'a b c d', { clock: { ...DEFAULT_CLOCK, ...clock } }));
const offsets = (table: Table) => table.view('spectator').events.map((event) => event.offset);

describe('seconds a turn', () => {
  test.each([5, 30, 90, 3600])('%i of them time out after a second’s grace at each end', (turnSeconds) => {
    expect(offsets(timed(['host pick'], { turnSeconds }).wait(4_000_000))).toEqual([turnSeconds * 1000 + 2000]);
  });

  test('with none, a captain may take for ever, and server turns still come', () => {
    const table = timed(['none ban', 'host pick'], { turnSeconds: null, reserveSeconds: 60 }).wait(1e9);
    expect(table.view('host')).toMatchObject({ phase: 'running', clock: { deadline: null }, reserveMs: { host: 0 } });
    expect(table.play('host c').seen('guest')).toEqual(['a', 'c']);
  });

  test('a draft’s own clock takes the place of the preset’s', () => {
    const slow = preset(['host pick'], 'a', { clock: { ...DEFAULT_CLOCK, turnSeconds: 90 } });
    expect(offsets(Table.started(slow, { clock: { ...DEFAULT_CLOCK, turnSeconds: 10 } }).wait(99_000))).toEqual([
      12_000,
    ]);
  });
});

describe('reserve time', () => {
  const reserve = { turnSeconds: 10, reserveSeconds: 20 };

  test('runs only after the turn’s own time, and what is spent stays spent', () => {
    const table = timed(['host pick', 'host pick', 'host pick', 'host pick'], reserve).wait(11_000).play('host a');
    expect(table.view('guest').reserveMs).toEqual({ host: 20_000, guest: 20_000 });
    expect(table.wait(17_000).play('host b').view('guest').reserveMs).toEqual({ host: 15_000, guest: 20_000 });
    expect(offsets(table.wait(100_000))).toEqual([11_000, 28_000, 55_000, 67_000]);
  });

  test('is the executor’s', () => {
    const table = timed(['guest pick by:host', 'guest pick'], reserve).wait(15_000).play('host a');
    expect(table.view('guest').reserveMs).toEqual({ host: 17_000, guest: 20_000 });
  });

  test('in a pair, each side runs out by itself', () => {
    const table = timed(['host pick', 'host pick parallel', 'guest pick'], reserve).wait(27_000).play('host a');
    expect(offsets(table.wait(100_000))).toEqual([27_000, 44_000, 59_000]);
  });

  test('stops with the clock', () => {
    const table = timed(['host pick'], reserve).wait(20_000);
    table.leave('host');
    table.wait(500_000).claim('host');
    expect(offsets(table.readyUp().wait(100_000))).toEqual([532_000]);
  });
});

describe('a time-out', () => {
  const turns = ['guest pick', 'guest pick', 'host ban', 'host snipe', 'host steal'];

  test('draws by default', () => {
    expect(timed(turns, {}).wait(1e6).seen('host')).toEqual(['a', 'b', 'c', 'a', 'b']);
  });

  test('can lose a ban or snipe, and still draws a pick or steal', () => {
    expect(timed(turns, { onTimeout: 'lose-ban' }).wait(1e6).seen('host')).toEqual([
      'a',
      'b',
      'SKIPPED',
      'SKIPPED',
      'a',
    ]);
  });

  test('that loses a hidden ban is masked, and a requested draw is never lost', () => {
    const table = timed(['host ban hidden', 'guest ban', 'none reveal-all'], { onTimeout: 'lose-ban' }).wait(32_000);
    expect(table.play('guest RANDOM').seen('guest')).toEqual(['?', 'a']);
  });
});

describe('a disconnect that does not pause', () => {
  test('lets the clock run against the absent captain, who can come back and choose at once', () => {
    const table = timed(['host pick', 'host pick'], { pauseOnDisconnect: false });
    table.leave('host');
    expect(table.wait(40_000).view('guest')).toMatchObject({ phase: 'running', seats: { host: { present: false } } });
    table.claim('host');
    expect(table.play('host d').seen('guest')).toEqual(['a', 'd']);
  });

  test('still holds up the start', () => {
    const table = new Table(preset(['host pick'], 'a', { clock: { ...DEFAULT_CLOCK, pauseOnDisconnect: false } }));
    table.claim('host');
    table.record({ ok: true, entries: [{ type: 'ready', side: 'host', at: table.now }] });
    table.leave('host');
    expect(table.view('guest').seats.host.ready).toBe(false);
  });
});
