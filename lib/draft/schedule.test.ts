import { describe, expect, test } from 'vitest';
import { dueEntries } from './schedule';
import { preset, Table } from './testing/table';

const offsets = (table: Table) => table.view('spectator').events.map((event) => event.offset);

describe('the turn clock', () => {
  test('times out after 32 s with a legal draw', () => {
    const table = Table.started(preset(['host ban', 'guest pick'])).play('host a');
    expect(table.wait(31_999).seen('host')).toEqual(['a']);
    expect(table.wait(1).view('host').events[1]).toMatchObject({ option: 'b', method: 'timeout', offset: 32_000 });
  });

  test('is shared by a pair, whose open turns time out in list order', () => {
    const pair = preset(['host pick parallel', 'guest pick']);
    expect(offsets(Table.started(pair).wait(10_000).play('guest a').wait(60_000))).toEqual([10_000, 32_000]);
    const idle = Table.started(pair).wait(32_000);
    expect([idle.seen('host'), offsets(idle)]).toEqual([
      ['a', 'b'],
      [32_000, 32_001],
    ]);
  });

  test('stops while a captain is away, and goes on from there once both are ready', () => {
    const table = Table.started(preset(['host pick'])).wait(12_000);
    table.leave('guest');
    expect(table.wait(3_600_000).view('host')).toMatchObject({ phase: 'paused', clock: { leftMs: 20_000 } });
    expect(table.choose('host', 'a')).toBe('not-ready');
    table.claim('guest');
    expect(table.readyUp().view('host').clock).toEqual({ running: true, deadline: table.now + 20_000 });
  });

  test('is not restarted by saying ready again', () => {
    expect(
      offsets(
        Table.started(preset(['host pick']))
          .wait(20_000)
          .readyUp()
          .wait(60_000),
      ),
    ).toEqual([32_000]);
  });

  test.each(['pause', 'reset-limits'])('B17: is whole after a %s', (control) => {
    const table = Table.started(preset([`none ${control}`, 'host pick']))
      .wait(2000)
      .readyUp();
    expect(offsets(table.wait(60_000))).toEqual([2000, 34_000]);
  });

  test('a click for a turn that has timed out does not spend the next', () => {
    const table = Table.started(preset(['host pick', 'host pick'])).wait(32_000);
    expect(table.choose('host', 'c', 0)).toBe('not-your-turn');
  });
});

describe('server turns', () => {
  test('wait for the start, then come 2 s apart', () => {
    const table = new Table(preset(['none ban', 'none ban', 'none pick'])).wait(60_000);
    table.claim('host');
    table.claim('guest');
    expect(offsets(table.readyUp().wait(60_000))).toEqual([2000, 4000, 6000]);
    expect(table.choose('host', 'd')).toBe('finished');
  });

  test('B11: after a pause they fire on schedule, within their categories, and only the captains wait', () => {
    const table = Table.started(preset(['none pause', 'none ban in:water', 'host pick in:land'], 'a:land b:water'));
    expect(table.wait(600_000).seen('host')).toEqual(['pause', 'b']);
    expect(table.view('host')).toMatchObject({
      phase: 'paused',
      seats: { host: { ready: false }, guest: { ready: false } },
    });
  });

  test('a closing reveal happens even if both captains have left', () => {
    const table = Table.started(preset(['host pick hidden', 'none reveal-all'])).play('host a');
    table.leave('host');
    table.leave('guest');
    expect(table.wait(2000).view('spectator').phase).toBe('finished');
  });

  test('B8: one in a pair does not wait for the clock', () => {
    const table = Table.started(preset(['host pick by:none parallel', 'guest pick']));
    expect(offsets(table.wait(500).play('guest a').wait(60_000))).toEqual([500, 2000]);
  });
});

describe('a turn with no legal option', () => {
  test('is skipped at once', () => {
    const table = Table.started(preset(['host pick', 'guest pick', 'host snipe', 'guest snipe'], 'a')).play('host a');
    expect(table.wait(0).seen('spectator')).toEqual(['a', 'SKIPPED', 'SKIPPED']);
    expect(table.legal()).toEqual(['a']);
  });

  test('is skipped a few at a time when there are hundreds', () => {
    const table = Table.started(preset(Array(300).fill('host snipe')));
    expect(dueEntries(table.draft, table)).toHaveLength(4);
    expect(table.wait(0).view('host').phase).toBe('finished');
  });

  test('is skipped by the server too', () => {
    expect(
      Table.started(preset(['none ban', 'none pick'], 'a'))
        .wait(4000)
        .seen('host'),
    ).toEqual(['a', 'SKIPPED']);
  });

  test('is masked if the turn is hidden', () => {
    const table = Table.started(preset(['host snipe hidden', 'none reveal-all'])).wait(0);
    expect([table.seen('host'), table.seen('guest')]).toEqual([['SKIPPED'], ['?']]);
  });

  test('waits for the other turn of its pair, which may supply one', () => {
    const table = Table.started(preset(['host snipe parallel', 'guest pick'])).wait(1000);
    expect(table.play('guest c').wait(0).legal()).toEqual(['c']);
  });

  test.each(['hidden', 'open'])(
    'is left to its captain, %s, if skipping it at once would hint at a hidden choice',
    (how) => {
      const turns = ['host pick hidden in:land in:water', `host pick ${how} in:water`, 'none reveal-all'];
      const table = Table.started(preset(turns, 'a:land b:water')).play('host b').wait(5000);
      expect(table.seen('guest')).toEqual(['?']);
      expect(table.play('host random').seen('host')).toEqual(['b', 'SKIPPED']);
    },
  );

  test('is skipped at once beside hidden choices that cannot matter', () => {
    const table = Table.started(preset(['host pick hidden', 'guest pick hidden', 'host snipe', 'none reveal-all']));
    expect(table.play('host a', 'guest b').wait(0).seen('spectator')).toEqual(['?', '?', 'SKIPPED']);
  });

  test('is not what a captain has who secretly picked for the opponent and now snipes', () => {
    const table = Table.started(preset(['guest pick hidden by:host', 'host snipe', 'none reveal-all']));
    expect(table.play('host c').wait(5000).choose('host', 'c')).toBe('ok');
  });
});
