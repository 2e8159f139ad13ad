import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CIVILISATIONS, RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { sameRules } from '@/lib/preset/same-rules';
import { decodeCivilisations, encodeCivilisations } from './civilisation-mask';
import { readPreset, validationCodes } from './read-preset';
import { mustRead, oldPreset, oldTurn } from './testing/old-presets';
import { writePreset } from './write-preset';

function problemsOf(json: unknown) {
  const reading = readPreset(json);
  return reading.ok ? [] : reading.problems;
}

const maps = { id: 'maps', name: 'Maps', draftOptions: [{ id: 'arabia' }, { id: 'arena' }] };
const civs = { id: 'civs', name: 'Civilisations', encodedCivilisations: '7f' };
const pooled = (pools: object[], ...turns: object[]) => ({
  name: 'Pools',
  pools,
  turns: [oldTurn('HOST', 'PICK', { poolId: 'maps' }), ...turns],
});

describe('masks', () => {
  test('the ranked civilisations have the mask that the old site gives them', () => {
    expect(encodeCivilisations(RANKED_CIVILISATIONS)).toBe('7e3e3fffffffefff');
  });

  test('any set of civilisations survives its mask', () => {
    const property = fc.property(fc.subarray([...CIVILISATIONS]), (options) => {
      expect(decodeCivilisations(encodeCivilisations(options))).toEqual(options);
    });
    fc.assert(property, { seed: 1 });
  });

  test('the first bit beyond the list is refused', () => {
    expect(problemsOf(oldPreset({ encodedCivilisations: '8000000000000000' }))[0]?.kind).toBe('unknownCivilisation');
  });
});

describe('pools', () => {
  const rare = { ...civs, encodedCivilisations: '', draftOptions: [{ id: 'x', category: 'rare' }, { id: 'y' }] };
  const rareTurn = (poolId: string) => oldTurn('GUEST', 'PICK', { poolId, categories: ['rare'] });

  test.each([
    [['VLD_911'], pooled([maps, { ...maps, id: 'more' }])],
    [['VLD_919'], pooled([maps, civs], oldTurn('GUEST', 'PICK'))],
    [['VLD_920'], pooled([maps, { ...civs, id: 'maps' }])],
    [['VLD_921'], pooled([maps, rare], rareTurn('maps'))],
    [['VLD_922'], pooled([maps, { ...civs, name: ' ' }])],
    [['VLD_923'], pooled([maps, rare], rareTurn('civs'))],
    [[], pooled([maps, civs], oldTurn('NONE', 'PAUSE', { poolId: 'gone' }))],
  ])('%j', (codes, json) => {
    expect(validationCodes(problemsOf(json))).toEqual(codes);
  });

  test('a sole pool is written flat and still reads the same', () => {
    const preset = mustRead(pooled([{ ...maps, name: '' }]));
    expect(Object.keys(writePreset(preset))).toEqual(['name', 'draftOptions', 'turns', 'categoryLimits']);
    expect(sameRules(mustRead(writePreset(preset)), preset)).toBe(true);
  });

  test('several pools keep their names, forms and turns', () => {
    const written = writePreset(mustRead(pooled([maps, civs], oldTurn('GUEST', 'BAN', { poolId: 'civs' }))));
    expect(written).toMatchObject({ pools: [maps, civs], turns: [{ poolId: 'maps' }, { poolId: 'civs' }] });
  });
});

describe('refusals', () => {
  test.each([
    [oldPreset({ name: 7 }), 'The field name must be text, but it is 7.'],
    [oldPreset({ turns: undefined }), 'The field turns is missing. It must be a list.'],
    [
      oldPreset({ turns: [oldTurn('host', 'PICK')] }),
      'turns[0].player must be one of HOST, GUEST, NONE, SPEC, but it is "host"',
    ],
    [
      oldPreset({ categoryLimits: { pick: { default: '1' }, ban: {} } }),
      'categoryLimits.pick.default must be a number',
    ],
    [oldPreset({ turns: Array(501).fill(oldTurn('HOST', 'PICK')) }), '501 turns; the limit is 500'],
    [oldPreset({ draftOptions: Array(2001).fill({ id: 'a' }) }), '2001 options; the limit is 2000'],
    [pooled(Array(51).fill({ ...civs, encodedCivilisations: 'ffffffffff' })), '2040 options; the limit is 2000'],
    [pooled(Array(101).fill(civs)), '101 pools; the limit is 100'],
    [oldPreset({ turns: [{ ...oldTurn('HOST', 'PICK'), hidden: undefined }] }), 'turns[0].hidden is missing'],
    [oldPreset({ name: 'x'.repeat(101) }), '101 characters; the limit for names is 100'],
    [oldPreset({ draftOptions: [{ id: 'SKIPPED' }] }), 'cannot have the id “SKIPPED”'],
    [
      oldPreset({
        turns: [oldTurn('HOST', 'PICK', { parallel: true }), oldTurn('GUEST', 'PAUSE', { executingPlayer: 'NONE' })],
      }),
      'Turn 2 is a pause or reset',
    ],
  ])('name their cause (%#)', (json, sentence) => {
    expect(problemsOf(json)).toMatchObject([{ code: 'VLD_999', message: expect.stringContaining(sentence) }]);
  });

  test('are few, however many entries are wrong', () => {
    const categories = Array(500_000).fill(1);
    const categoryLimits = { pick: { ...Array(100_000).fill('') }, ban: {} };
    const problems = problemsOf(oldPreset({ turns: [oldTurn('HOST', 'PICK', { categories })], categoryLimits }));
    expect(problems).toHaveLength(10);
    expect(problems[0]?.message).toBe('The field turns[0].categories[0] must be text, but it is 1.');
  });

  test('point at the turn or option', () => {
    const json = oldPreset({
      draftOptions: [{ id: 'a' }, { id: 'a' }],
      turns: [oldTurn('HOST', 'BAN'), oldTurn('HOST', 'PICK', { hidden: true })],
    });
    expect(problemsOf(json)).toMatchObject([
      { code: 'VLD_907', turn: 1 },
      { code: 'VLD_911', option: 'a' },
    ]);
  });

  test('no JSON in any field makes the reader throw', () => {
    const field = fc.constantFrom(
      'name',
      'presetId',
      'pools',
      'turns',
      'draftOptions',
      'encodedCivilisations',
      'categoryLimits',
    );
    const property = fc.property(field, fc.jsonValue(), (key, value) => {
      const reading = readPreset(oldPreset({ [key]: value }));
      expect(reading.ok || reading.problems.length > 0).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

test('names that merely look special are plain text', () => {
  const categories = ['__proto__', 'constructor'];
  const json = oldPreset({
    draftOptions: [
      { id: 'Hidden Forts', category: '__proto__' },
      { id: 'toString', category: 'constructor' },
    ],
    turns: [oldTurn('HOST', 'PICK', { categories })],
    categoryLimits: JSON.parse('{"pick":{"__proto__":1},"ban":{"constructor":2}}'),
  });
  expect(JSON.stringify(writePreset(mustRead(json)).categoryLimits)).toBe(
    '{"pick":{"__proto__":1},"ban":{"constructor":2}}',
  );
});

test('an exclusive ban by nobody is warned about', () => {
  const json = oldPreset({ turns: [oldTurn('NONE', 'BAN', { exclusivity: 'EXCLUSIVE' })] });
  expect(readPreset(json)).toMatchObject({ ok: true, warnings: [{ kind: 'idleBan', turn: 0 }] });
});

test('a made-up turn id never repeats one that was sent', () => {
  const sent = writePreset(mustRead(oldPreset())).turns;
  const { turns } = writePreset(mustRead(oldPreset({ turns: [oldTurn('HOST', 'BAN'), ...sent] })));
  expect(new Set(turns.map(({ id }) => id)).size).toBe(3);
});

describe('sameRules', () => {
  const imageUrls = { unit: 'u', emblem: 'e', animated_left: 'l', animated_right: 'r' };
  const withTurn = (more: object) => ({ turns: [oldTurn('HOST', 'PICK', more), oldTurn('GUEST', 'PICK')] });

  test.each([
    [true, { name: 'Other' }],
    [true, withTurn({ id: 'x' })],
    [true, { draftOptions: [{ id: 'c', imageUrls }, { id: 'b' }, { id: 'a' }] }],
    [false, { draftOptions: [{ id: 'a' }, { id: 'b' }] }],
    [false, { draftOptions: [{ id: 'a', name: 'b' }, { id: 'b', name: 'a' }, { id: 'c' }] }],
    [false, withTurn({ exclusivity: 'EXCLUSIVE' })],
    [false, withTurn({ parallel: true })],
    [false, withTurn({ executingPlayer: 'GUEST' })],
    [false, { categoryLimits: { pick: { default: 1 }, ban: {} } }],
  ])('%s after the change %j', (same, change) => {
    expect(sameRules(mustRead(oldPreset()), mustRead(oldPreset(change)))).toBe(same);
  });
});
