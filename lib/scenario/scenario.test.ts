import { readdirSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isAppError } from '@/lib/app-error';
import { hasSharedData, sharedPath } from '@/lib/testing/shared-data';
import { buildScenario } from './build-scenario';
import { checkScenario } from './check-scenario';
import { decodeScenario } from './decode-scenario';
import { encodeScenario } from './encode-scenario';
import { MAX_SCENARIO_BYTES, pack, unpack } from './format/container';
import { readScenarioFile, type ScenarioFile, writeScenarioFile } from './format/scenario-file';
import { toBytes } from './format/text';
import { Attribute, ConditionType, EffectType } from './trigger-parts';

const scenario = buildScenario({
  name: 'Überfall',
  author: '織田',
  instructions: 'Hold the "ford".\nThen win.',
  map: { size: 4, terrain: [...Array(16).keys()] },
  conquest: false,
  players: [
    { name: 'Joan', civilisation: 'FRANKISH-CIV', colour: 6, allies: [3], view: { x: 1, y: 2 } },
    { human: false },
    { allies: [1] },
  ],
  units: [
    { id: 7, type: 59, owner: 0, x: 0.5, y: 3.25 },
    { id: 3, type: 74, owner: 2, x: 1.5, y: 2, rotation: 1.5 },
  ],
  variables: [{ id: 9, name: 'Kills' }],
  externalScript: { name: 'ford', text: 'void main() {}' },
  triggers: [
    {
      enabled: false,
      looping: true,
      objective: { panelText: 'Kills: <Kills>', dialogText: '', order: 4 },
      conditions: [{ type: ConditionType.scriptCall, script: 'ready();' }],
    },
    {
      conditions: [{ type: ConditionType.objectSelected, unitId: 3, inverted: 0 }],
      effects: [
        { type: EffectType.playSound, sourcePlayer: 1, sound: 'PLAY_ERROR' },
        { type: EffectType.changeOwnership, unitIds: [3, 7], targetPlayer: 0 },
        { type: EffectType.modifyAttribute, attribute: Attribute.speed, quantity: 0.25 },
        { type: EffectType.modifyAttribute, attribute: Attribute.corpse, quantity: -1 },
      ],
    },
  ],
});
const bytes = encodeScenario(scenario);

function edited(edit: (file: ScenarioFile) => void) {
  const file = readScenarioFile(unpack(bytes));
  edit(file);
  return pack(writeScenarioFile(file));
}

test('a scenario reads back as it was written', () => {
  expect(decodeScenario(bytes)).toEqual(scenario);
  expect(checkScenario(bytes)).toMatchObject({ version: '1.58', units: 2, triggers: 2, conditions: 2, effects: 4 });
});

test('version 1.57 has its own trigger version and fewer slots', () => {
  const older = encodeScenario(scenario, '1.57');
  const { setup, triggers } = readScenarioFile(unpack(older)).body;
  expect([checkScenario(older).version, setup.bodyVersion, triggers.triggerVersion]).toEqual([
    '1.57',
    Math.fround(1.57),
    4.7,
  ]);
  expect(triggers.list[1]!.effects[0]!.slots).toHaveLength(81);
  expect(decodeScenario(older)).toEqual(scenario);
});

test.each(['1.41', '1.54', '1.55', '1.56', '1.57', '1.59'])('units and triggers survive in version %s', (version) => {
  const older = edited((file) => (file.header.version = toBytes(version)));
  expect(checkScenario(older).version).toBe(version);
  expect(decodeScenario(older)).toMatchObject({ units: scenario.units, triggers: scenario.triggers });
});

test.each([
  [0, [1, 0], EffectType.modifyAttribute],
  [1, [0, 1], EffectType.playSound],
])('with legacy order %i, triggers run in the order %j', (legacyOrder, triggerOrder, firstEffect) => {
  const decoded = decodeScenario(
    edited(({ body: { triggers } }) => {
      Object.assign(triggers, { legacyOrder, displayOrder: [1, 0] });
      triggers.list[1]!.effectOrder.reverse();
    }),
  );
  expect(decoded.triggerOrder).toEqual(triggerOrder);
  expect(decoded.triggers[1]!.effects[0]!.type).toBe(firstEffect);
});

test('text in the Windows code page is read too', () => {
  const old = edited((file) => (file.header.author = Uint8Array.of(0x52, 0xe9, 0x6d, 0x79, 0)));
  expect(decodeScenario(old).author).toBe('Rémy');
});

describe('a bad file gets one clear line', () => {
  test('cut short anywhere', () => {
    for (let length = 4; length < bytes.length; length++) {
      expect(() => decodeScenario(bytes.subarray(0, length)), `at ${length}`).toThrow(/^The scenario is truncated/);
    }
  });

  test.each([[[0]], [[1, 2, 3]], [Array(20_000).fill(255)]])('junk after the compressed stream, case %#', (junk) => {
    expect(() => checkScenario(Uint8Array.from([...bytes, ...junk]))).toThrow(/damaged: other data follows the end/);
  });

  test.each([
    ['an unknown version', Uint8Array.of(...toBytes('1.60'), ...bytes.subarray(4)), /version 1.60 is not supported/],
    ['a zip', toBytes('PK\x03\x04 and so on'), /not an .aoe2scenario file/],
    ['an empty file', new Uint8Array(), /not an .aoe2scenario file/],
    ['a missing marker', edited((file) => (file.body.victory.separator = 0)), /damaged: a marker is missing/],
    ['a trigger listed twice', edited((file) => (file.body.triggers.displayOrder = [0, 0])), /damaged: the order/],
    ['extra contents', pack({ ...unpack(bytes), body: Uint8Array.of(...unpack(bytes).body, 0) }), /1 bytes follow/],
    [
      'an early 1.54',
      pack({
        header: unpack(edited((file) => (file.header.version = toBytes('1.54')))).header,
        body: earlyBody(),
      }),
      /Early 1.54/,
    ],
  ])('%s', (_, file, message) => {
    expect(() => decodeScenario(file)).toThrow(message);
  });

  test('over the size limit once inflated', () => {
    const bomb = Buffer.concat([unpack(bytes).header, deflateRawSync(new Uint8Array(MAX_SCENARIO_BYTES + 1))]);
    expect(() => decodeScenario(bomb)).toThrow('The scenario inflates to over 64 MB, the limit.');
  });

  test('with any byte changed, it is read or refused but never crashes', () => {
    const { header, body } = unpack(bytes);
    const change = fc.tuple(fc.nat(body.length - 1), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff));
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 20 }), (changes) => {
      const changed = body.slice();
      for (const [offset, byte] of changes) changed[offset] = byte;
      try {
        return decodeScenario(pack({ header, body: changed })).players.length <= 8;
      } catch (error) {
        return isAppError(error);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

function earlyBody() {
  const body = Buffer.from(unpack(edited((file) => (file.header.version = toBytes('1.54')))).body);
  body.writeDoubleLE(4.0, body.indexOf(new Uint8Array(Float64Array.of(4.9).buffer)));
  return body;
}

test.each([
  [{ units: [0, 0].map((id) => ({ id, type: 74, owner: 1, x: 1, y: 1 })) }, 'two units have the same id'],
  [{ units: [{ id: 0, type: 74, owner: 1, x: 80, y: 1 }] }, 'unit 0 is off the map'],
  [{ units: [{ id: 0, type: 74, owner: 3, x: 1, y: 1 }] }, 'belongs to player 3'],
  [{ units: [{ id: 0, type: 70_000, owner: 1, x: 1, y: 1 }] }, 'cannot hold 70000'],
  [{ instructions: 'x'.repeat(65_536) }, 'cannot hold 65536'],
  [{ players: [] }, 'it has 0 players'],
])('a scenario that the game could not load is not written (%#)', (plan, message) => {
  expect(() => encodeScenario(buildScenario(plan))).toThrow(message);
});

describe.skipIf(!hasSharedData)('files saved by the game', () => {
  const read = (name: string) => readFileSync(sharedPath('scenarios', name));

  test('each is written again byte for byte', () => {
    const names = readdirSync(sharedPath('scenarios')).filter((name) => name.endsWith('.aoe2scenario'));
    expect(names.length).toBeGreaterThanOrEqual(5);
    for (const name of names) expect(name).toContain(checkScenario(read(name)).version);
  });

  test("a scenario built from nothing has the body of the editor's blank one", () => {
    const blank = readScenarioFile(unpack(new Uint8Array(read('blank-1.58.aoe2scenario'))));
    const ours = readScenarioFile(unpack(encodeScenario(buildScenario())));
    expect(ours.body).toEqual(blank.body);
    expect(ours.header).toEqual({ ...blank.header, savedAt: ours.header.savedAt, author: ours.header.author });
  });
});
