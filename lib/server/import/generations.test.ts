import { expect, test } from 'vitest';
import { oldChoice, oldDraft } from '@/lib/captains-mode/testing/old-drafts';
import { oldPreset, oldTurn } from '@/lib/captains-mode/testing/old-presets';
import { writeDraft } from '@/lib/captains-mode/write-draft';
import { keptBy } from '@/lib/draft/holdings';
import { chosenOption } from '@/lib/draft/legality';
import { rewind } from '@/lib/draft/rewind';
import { verifyDraws } from '@/lib/draft/verify-draws';
import { scratchDir, testDatabase } from '../testing/test-database';
import { writeFiles } from './testing/old-site';
import { audienceView, runImport } from './testing/run-import';

async function take(turns: object[] | object, events: object[], more = {}) {
  const db = await testDatabase();
  const preset = Array.isArray(turns) ? oldPreset({ turns }) : turns;
  const dir = writeFiles(scratchDir(), { 'data/current/AbCdE.json': oldDraft({ preset, events, ...more }) });
  const { refused, notes } = await runImport(db, dir);
  expect(refused).toEqual([]);
  const view = await audienceView(db, 'AbCdE');
  expect(view.phase).toBe('finished');
  return { view, served: writeDraft(view), notes };
}

const reveal = (offset: number) => ({ player: 'NONE', action: 'REVEAL_ALL', offset });
const [HOST_PICK, GUEST_PICK] = [oldTurn('HOST', 'PICK'), oldTurn('GUEST', 'PICK')];

test('2020: events hold a civilisation, and hidden picks are masked again until their reveal', async () => {
  const legacy = (player: string, name: string, isRandomlyChosenCiv: boolean, offset: number) => ({
    player,
    actionType: 'pick',
    civilisation: { name, gameVersion: 1, isRandomlyChosenCiv },
    offset,
  });
  const turns = [{ ...HOST_PICK, hidden: true }, { ...GUEST_PICK, hidden: true }, oldTurn('NONE', 'REVEAL_ALL')];
  const events = [legacy('HOST', 'Franks', false, 900), legacy('GUEST', 'Indians', true, 2000), reveal(4000)];
  const { view, served } = await take({ name: 'Blind', encodedCivilisations: '7ffffffff', turns }, events);
  expect(served.events).toEqual([
    oldChoice('HOST', 'pick', 'Franks', 900),
    oldChoice('GUEST', 'pick', 'Indians', 2000, { isRandomlyChosen: true }),
    reveal(4000),
  ]);
  expect(served.preset.encodedCivilisations).toBe('7ffffffff');
  expect(rewind(view, 2).events.map(({ type }) => type)).toEqual(['masked', 'masked']);
});

test('2021: a pair in reverse order, a choice for the opponent and draws by the server', async () => {
  const turns = [
    { ...HOST_PICK, parallel: true },
    GUEST_PICK,
    oldTurn('HOST', 'SNIPE', { executingPlayer: 'GUEST' }),
    oldTurn('GUEST', 'PICK', { executingPlayer: 'NONE' }),
    oldTurn('NONE', 'BAN'),
  ];
  const events = [
    oldChoice('GUEST', 'pick', 'b', 100),
    oldChoice('HOST', 'pick', 'a', 200),
    oldChoice('HOST', 'snipe', 'b', 300, { executingPlayer: 'GUEST' }),
    oldChoice('GUEST', 'pick', 'c', 2300, { executingPlayer: 'NONE', isRandomlyChosen: true }),
    oldChoice('NONE', 'ban', 'a', 4300),
  ];
  const { view, served, notes } = await take(turns, events);
  expect(served.events).toEqual(events);
  expect(view.events.map(({ turn }) => turn)).toEqual([1, 0, 2, 3, 4]);
  expect([keptBy(view, 'host'), keptBy(view, 'guest'), notes]).toEqual([['a'], ['c'], []]);
  // There was no seed, so a check could only fail.
  expect([view.commitment, verifyDraws(view)]).toEqual(['', null]);
});

test('2024: categories, limits, fixed names and a pause', async () => {
  const preset = oldPreset({
    draftOptions: [{ id: 'Água', category: 'water' }],
    turns: [oldTurn('NONE', 'PAUSE'), HOST_PICK].map((turn) => ({ ...turn, categories: ['water'] })),
    categoryLimits: { pick: { water: 1 }, ban: {} },
  });
  const events = [{ player: 'NONE', action: 'PAUSE', offset: 2000 }, oldChoice('HOST', 'pick', 'Água', 600_000)];
  const { served } = await take(preset, events, { fixedNames: true, private: false });
  expect(served).toMatchObject({
    preset,
    events,
    fixedNames: true,
    private: false,
    nameHost: 'Red',
    nameGuest: 'Blue',
  });
});

test('2026: pools', async () => {
  const preset = {
    name: 'Both',
    pools: [
      { id: 'default', name: 'Civilisations', encodedCivilisations: '7e3e3fffffffefff' },
      { id: 'pool-2', name: 'Maps', draftOptions: [{ id: 'Arabia' }] },
    ],
    turns: [
      { ...HOST_PICK, poolId: 'pool-2' },
      { ...GUEST_PICK, poolId: 'default' },
    ],
  };
  const events = [oldChoice('HOST', 'pick', 'Arabia', 10), oldChoice('GUEST', 'pick', 'Varangians', 20)];
  expect((await take(preset, events)).served).toMatchObject({ preset, events });
});

test('what our rules would refuse is kept as it was played', async () => {
  const preset = oldPreset({
    name: 'Long '.repeat(30),
    draftOptions: [{ id: 'a' }, { id: 'Random' }],
    turns: [HOST_PICK, GUEST_PICK, HOST_PICK, GUEST_PICK, oldTurn('HOST', 'SNIPE')],
  });
  const events = [
    oldChoice('HOST', 'pick', 'a', 1),
    oldChoice('GUEST', 'pick', 'a', 2),
    oldChoice('HOST', 'pick', 'RANDOM', 3, { isRandomlyChosen: true }),
    oldChoice('GUEST', 'pick', 'Typed in later', 4),
    oldChoice('HOST', 'snipe', 'HIDDEN_PICK', 5),
  ];
  const { view, served } = await take(preset, events);
  expect(served).toMatchObject({ preset, events });
  const shown = events.map(({ chosenOptionId }) => chosenOption(view.preset, chosenOptionId)?.name);
  expect(shown).toEqual(['a', 'a', undefined, 'Typed in later', undefined]);
});

test('a captain who used the other action of a pair keeps it', async () => {
  const events = [oldChoice('GUEST', 'pick', 'a', 1), oldChoice('HOST', 'pick', 'b', 2)];
  const { view, served, notes } = await take([{ ...HOST_PICK, parallel: true }, oldTurn('GUEST', 'BAN')], events);
  expect([served.events, keptBy(view, 'guest')]).toEqual([events, ['a']]);
  expect(notes).toEqual([expect.stringContaining('Turn 2 was not played as its preset says')]);
});

test.each([1, 3])('a draft of two turns that was edited to %i events replays those', async (count) => {
  const events = ['a', 'b', 'c']
    .slice(0, count)
    .map((id, turn) => oldChoice(turn % 2 ? 'GUEST' : 'HOST', 'pick', id, turn + 1));
  const { served, notes } = await take([{ ...HOST_PICK, parallel: true }, GUEST_PICK], events);
  expect(served.events).toEqual(events);
  expect(notes).toEqual([expect.stringContaining('for 2 turns')]);
});

test('a hidden choice that no turn reveals stays hidden', async () => {
  const { view, served, notes } = await take([{ ...HOST_PICK, hidden: true }], [oldChoice('HOST', 'pick', 'c', 5)]);
  expect(view.events).toEqual([{ type: 'masked', turn: 0, offset: 5 }]);
  expect(served.events).toEqual([oldChoice('HOST', 'pick', 'HIDDEN_PICK', 5)]);
  expect(notes).toEqual([expect.stringContaining('stays hidden')]);
});

test.each([
  ['first', 'HOST', [{ ...HOST_PICK, parallel: true, hidden: true }, GUEST_PICK]],
  [
    'second',
    'GUEST',
    [
      { ...HOST_PICK, parallel: true },
      { ...GUEST_PICK, hidden: true },
    ],
  ],
])('a draft that breaks off after the hidden %s turn of a pair keeps its secret', async (_, player, pair) => {
  const { view, served } = await take([...pair, oldTurn('NONE', 'REVEAL_ALL')], [oldChoice(player, 'pick', 'c', 5)]);
  expect(view.events).toEqual([{ type: 'masked', turn: 0, offset: 5 }]);
  expect(served.events).toEqual([oldChoice(player, 'pick', 'HIDDEN_PICK', 5)]);
});

test('offsets that are missing or repeat are made to rise, and any name is taken', async () => {
  const events = [undefined, 2000, -1].map((offset) => oldChoice('HOST', 'pick', 'a', 0, { offset }));
  const { served } = await take([HOST_PICK, HOST_PICK, HOST_PICK], events, {
    nameHost: null,
    nameGuest: `\0${'🏰'.repeat(200)}`,
  });
  expect(served.events.map(({ offset }) => offset)).toEqual([2000, 2001, 4001]);
  expect([served.nameHost, served.nameGuest]).toEqual(['…', `\0${'🏰'.repeat(99)}`]);
});
