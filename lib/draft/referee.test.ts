import { describe, expect, test } from 'vitest';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { seededDraw } from './lots';
import { returnToSeat } from './seats';
import { preset, Table } from './testing/table';
import { keepBeforeLastChoice, undoHazards } from './undo';

const threePicks = preset(['host pick', 'guest pick', 'host pick']);
const blind = preset(['host pick hidden', 'guest pick hidden', 'none reveal-all', 'host pick']);
const acts = (table: Table) => table.view('spectator').notes.filter((note) => 'by' in note);

test('only the referee’s token will do, and not once the draft is over', () => {
  const table = Table.started(preset(['host pick']));
  expect(table.referee({ type: 'pause' }, 'host')).toBe('not-referee');
  expect(table.play('host a').undo()).toBe('finished');
});

describe('a pause', () => {
  test('stops the clock, the captains and the server, and only the referee ends it', () => {
    const table = Table.started(preset(['host pick', 'none ban', 'guest pick'])).wait(10_000);
    table.referee({ type: 'pause' });
    expect(table.wait(1e6).readyUp().choose('host', 'a')).toBe('held');
    table.referee({ type: 'resume' });
    expect(table.view('host').clock).toEqual({ running: true, deadline: table.now + 22_000 });
    table.play('host a').referee({ type: 'pause' });
    expect(table.wait(1e6).seen('host')).toEqual(['a']);
    table.referee({ type: 'resume' });
    expect([table.wait(1999).seen('host'), table.wait(1).seen('host')]).toEqual([['a'], ['a', 'b']]);
    expect(acts(table).map(({ type }) => type)).toEqual(['paused', 'resumed', 'paused', 'resumed']);
  });

  test('twice is once', () => {
    const table = Table.started(threePicks);
    expect([table.referee({ type: 'pause' }), table.referee({ type: 'pause' }), acts(table).length]).toEqual([
      'ok',
      'ok',
      1,
    ]);
  });
});

test('added time goes to the open turn, running or not', () => {
  const table = Table.started(threePicks).wait(30_000);
  table.referee({ type: 'add-time', seconds: 15 });
  table.referee({ type: 'pause' });
  table.referee({ type: 'add-time', seconds: 60 });
  expect(table.view('host').clock).toEqual({ running: false, leftMs: 77_000 });
  const untimed = Table.started(threePicks, { clock: { ...DEFAULT_CLOCK, turnSeconds: null } });
  expect([untimed, new Table(threePicks)].map((other) => other.referee({ type: 'add-time', seconds: 1 }))).toEqual([
    'no-clock',
    'not-started',
  ]);
});

describe('an undo', () => {
  test('frees the option, gives back the turn and its reserve, and waits for the referee', () => {
    const table = Table.started(threePicks, { clock: { ...DEFAULT_CLOCK, reserveSeconds: 60 } });
    expect(table.play('host a').wait(50_000).play('guest b').undo(1, false)).toBe('ok');
    expect(table.view('guest')).toMatchObject({
      phase: 'paused',
      clock: { leftMs: 32_000 },
      reserveMs: { guest: 60_000 },
    });
    expect(acts(table)).toMatchObject([{ type: 'undone', turns: [{ turn: 1, option: 'b' }] }]);
    table.referee({ type: 'resume' });
    expect(table.legal()).toEqual(['b', 'c', 'd']);
  });

  test('never lets an offset come again', () => {
    const table = Table.started(threePicks).play('host a');
    table.undo();
    table.referee({ type: 'resume' });
    expect(table.play('host b').view('host').events).toMatchObject([{ offset: 2 }]);
  });

  test('of half a pair reopens that half', () => {
    const table = Table.started(preset(['host pick parallel', 'guest pick', 'host pick'])).play('guest a', 'host b');
    table.undo();
    table.referee({ type: 'resume' });
    expect([table.choose('guest', 'c', 1), table.choose('host', 'c', 0)]).toEqual(['not-your-turn', 'ok']);
  });

  test('is refused if a choice has come in that the referee has not seen', () => {
    const table = Table.started(threePicks).play('host a', 'guest b');
    expect(table.referee({ type: 'undo', keep: 0, of: 1 })).toBe('moved-on');
    expect(table.referee({ type: 'undo', keep: 2, of: 2 })).toBe('nothing-to-undo');
  });

  test('across a reveal must be confirmed, and masks again', () => {
    const table = Table.started(blind).play('host a', 'guest b', 'server');
    expect(keepBeforeLastChoice(table.view('spectator'))).toBe(1);
    expect(undoHazards(table.view('spectator'), 1)).toEqual(['reveal']);
    expect([table.undo(1, false), table.undo(1, true)]).toEqual(['confirm-undo', 'ok']);
    expect([table.seen('host'), table.seen('guest')]).toEqual([['a'], ['?']]);
  });

  test('across a draw must be confirmed, and the draw comes out the same', () => {
    const table = Table.started(preset(['none ban', 'host pick', 'guest pick'], 'a b c d e f g h i j k l'));
    table.draw = seededDraw('seed');
    const drawn = table.wait(2000).play('host RANDOM').seen('host');
    expect([table.undo(1, false), table.undo(0, true)]).toEqual(['confirm-undo', 'ok']);
    table.referee({ type: 'resume' });
    expect(table.wait(2000).play('host RANDOM').seen('host')).toEqual(drawn);
  });

  test('of a hidden choice tells neither what it was nor whether it was drawn', () => {
    const table = Table.started(blind).play('host RANDOM');
    expect(table.undo(0, false)).toBe('ok');
    expect(acts(table)).toMatchObject([{ turns: [{ turn: 0, option: null }] }]);
  });
});

describe('a choice entered for a side', () => {
  test('lets a referee run a draft with no captains at all', () => {
    const table = new Table(preset(['host pick', 'guest pick']));
    expect(table.referee({ type: 'enter', turn: 0, option: 'a' })).toBe('not-started');
    table.referee({ type: 'resume' });
    table.referee({ type: 'enter', turn: 0, option: 'a' });
    expect(table.referee({ type: 'enter', turn: 0, option: 'b' })).toBe('moved-on');
    expect(table.referee({ type: 'enter', turn: 1, option: 'a' })).toBe('picked-globally');
    table.referee({ type: 'enter', turn: 1, option: 'b' });
    expect(table.view('spectator')).toMatchObject({
      phase: 'finished',
      events: [{ byReferee: true }, { byReferee: true }],
    });
  });

  test.each(['a', 'RANDOM'])('is judged on the audience’s view, so %s probes nothing', (option) => {
    const table = Table.started(preset(['host pick hidden', 'host pick', 'none reveal-all'])).play('host a');
    expect(table.referee({ type: 'enter', turn: 1, option })).toBe('ok');
    expect(table.seen('spectator')).toEqual(['?', 'a']);
  });

  test('cannot be a server turn', () => {
    expect(Table.started(preset(['none pick'])).referee({ type: 'enter', turn: 0, option: 'a' })).toBe('moved-on');
  });
});

describe('a reissued seat', () => {
  const invitations = { host: 'for host', guest: 'for guest' };

  test('revokes the token and every earlier link', () => {
    const table = new Table(blind, { invitations });
    table.claim('host', 'captain', 'for host');
    for (const side of ['host', 'guest'] as const) table.referee({ type: 'reissue', side });
    expect(table.record(returnToSeat(table.draft, 'captain', table.now))).toBe('bad-token');
    expect(table.claim('guest', 'late', 'for guest')).toBe('used-invitation');
    expect(table.claim('guest', 'late', 'reissued 2')).toBe('bad-invitation');
    expect(table.claim('host', 'new', 'reissued 2')).toBe('ok');
    expect(table.view('spectator').seats).toMatchObject({
      host: { invited: false, claims: 2 },
      guest: { invited: true },
    });
  });

  test('shows a referee who takes it no earlier hidden choice, not even by undoing a draw', () => {
    const options = Array.from({ length: 200 }, (_, n) => `o${n}`).join(' ');
    const table = Table.started(
      preset(['host pick hidden', 'host pick hidden by:none', 'guest pick', 'none reveal-all'], options),
    );
    table.draw = seededDraw('seed');
    const [, drawn] = table.play('host o7').wait(2000).seen('host');
    table.referee({ type: 'reissue', side: 'host' });
    table.claim('host', 'the referee', `reissued ${table.draft.seq}`);
    expect(table.seen('host')).toEqual(['?', '?']);
    table.undo(1);
    table.referee({ type: 'resume' });
    expect(table.wait(2000).seen('host')).toEqual(['?', expect.not.stringMatching(new RegExp(`^(${drawn}|\\?)$`))]);
  });
});

test('an aborted draft stays masked, keeps its seed and does nothing more', () => {
  const table = Table.started(blind).play('host a', 'guest b');
  table.referee({ type: 'abort', reason: 'Wrong preset' });
  expect(table.wait(1e6).view('spectator')).toMatchObject({
    phase: 'aborted',
    proof: null,
    endedAt: expect.any(Number),
  });
  expect([table.seen('spectator'), table.choose('host', 'c', 3), table.referee({ type: 'resume' })]).toEqual([
    ['?', '?'],
    'finished',
    'finished',
  ]);
  expect(acts(table)).toMatchObject([{ type: 'aborted', reason: 'Wrong preset' }]);
});
