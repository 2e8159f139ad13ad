import fc from 'fast-check';
import { expect, test } from 'vitest';
import { actRefusals } from '@/lib/captains-mode/act-refusals';
import { TO_OLD_ROLE } from '@/lib/captains-mode/vocabulary';
import { writeDraft } from '@/lib/captains-mode/write-draft';
import { allOptions, SIDES, type Side } from '@/lib/preset/preset';
import { choose } from './choose';
import { nextDueAt } from './schedule';
import { chooserOf, type Viewer } from './secrets';
import { randomPreset } from './testing/random-preset';
import { Table } from './testing/table';
import { isFinished, openTurnOf, openTurns, turnAt } from './turn-order';
import { applyUpdate, updateBetween } from './update';

const RUNS = { seed: 20261225, numRuns: 500 };
const VIEWERS: Viewer[] = [...SIDES, 'spectator'];
const dice = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
const pickFrom = <T>(items: T[], die: number) => items[die % items.length]!;

/** One move: a captain chooses, asks for a draw or sleeps, or the draft is resumed or left to the server. */
function move(table: Table, die: number) {
  const open = openTurns(table.draft).filter((turn) => turn.executor !== 'none');
  if (!table.draft.clock.running) table.readyUp();
  else if (open.length === 0 || die % 5 === 0) table.wait(Math.max(0, nextDueAt(table.draft)! - table.now));
  else {
    const { executor, index } = pickFrom(open, die >> 3);
    const option = pickFrom([...table.legal(index), 'RANDOM'], die >> 5);
    expect(table.choose(executor as Side, option)).toBe('ok');
  }
}

test('any preset finishes however it is played, with one event a turn and nothing left hidden', () => {
  let skips = 0;
  fc.assert(
    fc.property(randomPreset, dice, (preset, rolls) => {
      const table = Table.started(preset);
      table.draw = (turn, legal) => pickFrom(legal, rolls[turn]!);
      for (let i = 0; i < 2 * preset.turns.length && !isFinished(table.draft); i++) move(table, rolls[i % 40]!);

      const { phase, events } = table.view('spectator');
      expect(phase).toBe('finished');
      expect(events.map((event) => event.turn).sort((a, b) => a - b)).toEqual(preset.turns.map((_, index) => index));
      expect(new Set(events.map((event) => event.offset)).size).toBe(events.length);
      expect(table.seen('spectator')).not.toContain('?');
      if (table.seen('spectator').includes('SKIPPED')) skips++;
    }),
    RUNS,
  );
  expect(skips).toBeGreaterThan(100);
});

test('the clocks alone finish any preset', () => {
  fc.assert(
    fc.property(randomPreset, (preset) => {
      const table = Table.started(preset);
      preset.turns.forEach(() => table.readyUp().wait(32_000));
      expect(table.view('spectator').phase).toBe('finished');
    }),
    RUNS,
  );
});

test('updates rebuild exactly the view, also when a seat changes hands', () => {
  fc.assert(
    fc.property(randomPreset, dice, (preset, rolls) => {
      const table = Table.started(preset);
      const record = table.record.bind(table);
      table.record = (decision) => {
        for (const entry of decision.ok ? decision.entries : []) {
          const before = VIEWERS.map((viewer) => table.view(viewer));
          record({ ok: true, entries: [entry] });
          for (const view of before) {
            const after = table.view(view.viewer);
            expect(applyUpdate(view, updateBetween(view, after))).toEqual(after);
          }
        }
        return decision.ok ? 'ok' : decision.refusal;
      };
      for (const die of rolls) {
        if (isFinished(table.draft)) break;
        if (die % 7 === 0) table.leave('host');
        if (die % 7 === 0) table.claim('host', `stranger ${table.draft.seq}`);
        move(table, die);
      }
    }),
    { ...RUNS, numRuns: 100 },
  );
});

/** All that a viewer can learn now: their view in both protocols, and the answer to every choice they could try. */
function knowledge(table: Table, viewer: Viewer) {
  const view = table.view(viewer);
  const turn = viewer === 'spectator' ? undefined : openTurnOf(table.draft, viewer);
  const answers = allOptions(view.preset).map(({ id }) => {
    if (!turn) return null;
    const decision = choose(table.draft, viewer as Side, { turn: turn.index, option: id }, table);
    const act = { player: TO_OLD_ROLE[turn.owner], executingPlayer: TO_OLD_ROLE[viewer], actionType: turn.action };
    return [decision, actRefusals(view, { ...act, chosenOptionId: id } as any)];
  });
  return JSON.stringify([view, writeDraft(view), answers]);
}

test('what a viewer sees or is refused never depends on another’s hidden choices', () => {
  let comparedWithDifferentSecrets = 0;
  fc.assert(
    fc.property(randomPreset, fc.constantFrom(...VIEWERS), dice, dice, (preset, viewer, rolls, otherRolls) => {
      const isKeptFromViewer = (index: number) => {
        const turn = turnAt(preset, index);
        return turn.hidden && chooserOf(turn) !== viewer;
      };
      // Two worlds, in which only the choices that are hidden from the viewer fall differently.
      const worlds = [rolls, otherRolls].map((secretRolls) => {
        const table = Table.started(preset);
        table.draw = (turn, legal) => pickFrom(legal, (isKeptFromViewer(turn) ? secretRolls : rolls)[turn]!);
        return table;
      }) as [Table, Table];
      const [one, other] = worlds;

      // An opponent who shows a different choice, or a reveal, is meant to tell the viewer something.
      const toldApart = () =>
        one.draft.events.some((event, index) => {
          const twin = other.draft.events[index];
          if (
            event.type !== 'choice' ||
            twin?.type !== 'choice' ||
            other.view('spectator').events[index]!.type === 'masked'
          )
            return false;
          const chooser = chooserOf(turnAt(preset, event.turn));
          return event.option !== twin.option && chooser !== viewer && chooser !== 'spectator';
        });

      for (let i = 0; !isFinished(one.draft); i++) {
        const open = openTurns(one.draft).filter((turn) => turn.executor !== 'none');
        const die = rolls[i % 40]!;
        for (const world of worlds) {
          if (!world.draft.clock.running) world.readyUp();
          else if (open.length > 0 && die % 4 !== 0) world.choose(pickFrom(open, die >> 2).executor as Side, 'RANDOM');
          else world.wait(die % 8 === 0 ? 32_000 : 2000);
          world.wait(0);
        }
        if (toldApart()) return;
        expect(knowledge(other, viewer)).toBe(knowledge(one, viewer));
        if (JSON.stringify(one.draft.events) !== JSON.stringify(other.draft.events)) comparedWithDifferentSecrets++;
      }
    }),
    { ...RUNS, numRuns: 1000 },
  );
  expect(comparedWithDifferentSecrets).toBeGreaterThan(500);
});
