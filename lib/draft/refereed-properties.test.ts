import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { allOptions, SIDES, type Preset, type Side } from '@/lib/preset/preset';
import { seededDraw } from './lots';
import { actAsReferee } from './referee';
import { rewind } from './rewind';
import { nextDueAt } from './schedule';
import { randomPreset } from './testing/random-preset';
import { Table } from './testing/table';
import { isFinished, openTurns, turnAt } from './turn-order';
import { applyUpdate, updateBetween } from './update';
import { verifyDraws } from './verify-draws';

const RUNS = { seed: 5, numRuns: 300 };
const dice = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
const pickFrom = <T>(items: readonly T[], die: number) => items[die % items.length]!;

function start(preset: Preset, die: number) {
  const clock = {
    ...DEFAULT_CLOCK,
    reserveSeconds: die % 3,
    onTimeout: pickFrom(['random', 'lose-ban'] as const, die >> 2),
  };
  const table = Table.started(preset, { clock });
  table.draw = seededDraw('seed');
  return table;
}

/** One move by a captain, the clock or a meddling referee. */
function move(table: Table, die: number) {
  const open = openTurns(table.draft).filter((turn) => turn.executor !== 'none');
  const turn = open.length > 0 ? pickFrom(open, die >> 4) : undefined;
  const side = pickFrom(SIDES, die >> 6);
  if (!table.draft.clock.running) table.referee({ type: 'resume' });
  else if (die % 16 === 0 && table.draft.events.length > 0) table.undo((die >> 4) % table.draft.events.length);
  else if (die % 16 === 1) {
    table.referee({ type: 'reissue', side });
    table.claim(side, `token ${table.draft.seq}`, `reissued ${table.draft.seq}`);
  } else if (die % 16 === 2) table.referee({ type: 'add-time', seconds: 5 });
  else if (die % 16 === 3 && turn) table.referee({ type: 'enter', turn: turn.index, option: 'RANDOM' });
  else if (die % 16 > 7 && turn) table.choose(turn.executor as Side, 'RANDOM');
  else table.wait(Math.max(0, nextDueAt(table.draft)! - table.now));
}

function playOut(table: Table, rolls: number[]) {
  for (const die of rolls) if (!isFinished(table.draft)) move(table, die);
  while (!isFinished(table.draft)) move(table, 4);
  return table;
}

test('whatever a referee does, updates rebuild every view, and offsets only grow', () => {
  fc.assert(
    fc.property(randomPreset, dice, (preset, rolls) => {
      const table = start(preset, rolls[0]!);
      const record = table.record.bind(table);
      const offsets = [0];
      table.record = (decision) => {
        for (const entry of decision.ok ? decision.entries : []) {
          const before = [table.view('host'), table.view('spectator')];
          record({ ok: true, entries: [entry] });
          for (const view of before) {
            const after = table.view(view.viewer);
            expect(applyUpdate(view, updateBetween(view, after))).toEqual(after);
          }
          if ('turn' in entry) offsets.push(table.draft.events.at(-1)!.offset);
        }
        return decision.ok ? 'ok' : decision.refusal;
      };
      playOut(table, rolls);
      expect(offsets.every((offset, index) => index === 0 || offset > offsets[index - 1]!)).toBe(true);
    }),
    { ...RUNS, numRuns: 60 },
  );
});

test('a finished draft’s draws verify against its commitment, and a changed draw or seed does not', () => {
  let [draws, handovers] = [0, 0];
  fc.assert(
    fc.property(randomPreset, dice, (preset, rolls) => {
      const table = start(preset, rolls[0]!);
      const { commitment, proof } = table.view('spectator');
      expect(proof).toBeNull();
      const view = playOut(table, rolls).view('spectator');
      const verified = verifyDraws(view, commitment)!;
      expect(verified.ok).toBe(true);
      draws += verified.draws.length;
      handovers += view.proof!.handovers.length;

      expect(verifyDraws({ ...view, proof: { ...view.proof!, seed: 'other' } }, commitment)!.ok).toBe(false);
      const forged = view.events.findLastIndex((event) => event.type === 'choice');
      const events = view.events.map((event, index) => (index === forged ? { ...event, option: 'forged' } : event));
      expect(verifyDraws({ ...view, events }, commitment)!.ok).toBe(forged === -1);
    }),
    RUNS,
  );
  expect([draws > 1500, handovers > 100]).toEqual([true, true]);
});

test('a replay shows at each step what the audience saw then', () => {
  fc.assert(
    fc.property(randomPreset, (preset) => {
      const table = start(preset, 0);
      const seen = new Map<number, unknown>();
      for (; !isFinished(table.draft); move(table, 8))
        seen.set(table.draft.events.length, table.view('spectator').events);
      for (const [count, events] of seen) expect(rewind(table.view('spectator'), count).events).toEqual(events);
    }),
    { ...RUNS, numRuns: 100 },
  );
});

test('nothing that a referee sees or is told depends on a hidden choice, even from a seat they have taken', () => {
  let compared = 0;
  fc.assert(
    fc.property(randomPreset, dice, fc.nat(8), (preset, rolls, steps) => {
      const worlds = [0, 1].map((world) => {
        const table = Table.started(preset);
        table.draw = (turn, legal) => pickFrom(legal, rolls[turn]! + (turnAt(preset, turn).hidden ? world : 0));
        for (let step = 0; step < steps && !isFinished(table.draft); step++) move(table, 8);
        return table;
      });
      const [one, other] = worlds.map((table) => JSON.stringify(table.view('spectator')));
      // An open choice or a reveal is meant to tell the worlds apart.
      if (one !== other || JSON.stringify(worlds[0]!.draft) === JSON.stringify(worlds[1]!.draft)) return;

      const [learnt, otherLearnt] = worlds.map((table) => {
        table.draw = (_, legal) => legal.at(-1)!;
        const count = table.draft.events.length;
        const answers = [
          ...openTurns(table.draft).flatMap(({ index: turn }) =>
            [...allOptions(preset), { id: 'RANDOM' }].map(({ id }) => ({ type: 'enter', turn, option: id }) as const),
          ),
          ...table.draft.events.map((_, keep) => ({ type: 'undo', keep, of: count }) as const),
        ].map((act) => actAsReferee(table.draft, { tokenHash: 'referee', act, invitationHash: '' }, table));
        for (const side of SIDES) {
          table.referee({ type: 'reissue', side });
          table.claim(side, `referee as ${side}`, `reissued ${table.draft.seq}`);
        }
        const seated = SIDES.map((side) => table.view(side));
        table.undo(count - 1);
        table.referee({ type: 'abort' });
        return JSON.stringify([answers, seated, SIDES.map((side) => table.view(side))]);
      });
      expect(otherLearnt).toBe(learnt);
      compared++;
    }),
    { ...RUNS, numRuns: 600 },
  );
  expect(compared).toBeGreaterThan(60);
});
