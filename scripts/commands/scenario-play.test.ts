import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { encodeScenario } from '@/lib/scenario/encode-scenario';
import { ConditionType, EffectType } from '@/lib/scenario/trigger-parts';
import { scenario, scriptCall, trigger, unit } from '@/lib/simulator/testing/scenarios';
import { runCli } from '../testing/run-cli';

const folder = mkdtempSync(join(tmpdir(), 'scenario-play-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const give = (targetPlayer) => ({ type: EffectType.changeOwnership, unitIds: [1], targetPlayer });
const key = trigger({
  looping: true,
  conditions: [{ type: ConditionType.objectSelected, unitId: 1 }],
  effects: [scriptCall('count();'), { type: EffectType.playSound, sourcePlayer: 1, sound: 'KEY' }, give(0), give(1)],
});
const file = save('keys.aoe2scenario', encodeScenario(scenario([key], { units: [unit(1, { type: 87 })] })));
const script = 'void count() {\r\n  xsSetTriggerVariable(0, xsTriggerVariable(0) + 1);\r\n}';
const xs = save('count.xs', script);
const sloppy = save('sloppy.xs', 'void count() {\n  xsSetTriggerVariable(0, 9 * 5.5);\n}');
const play = (...args) => runCli('scenario', 'play', file, ...args);

test('prints what the selections did', () => {
  const { stdout, status } = play('--xs', xs, '--ticks', '5', '--select', '2:87, 4:87');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    variables: { A: 2, B: 0 },
    work: { total: { triggers: 5, effects: 8 }, lastTick: { triggers: 1, effects: 0 } },
    events: [2, 4].map((tick) => ({ tick, kind: 'sound', name: 'KEY' })),
    units: [{ id: 1, type: 87, owner: 1, x: 5.5, y: 5.5 }],
  });
});

test.each(['utf8', 'utf16le'])('reads a script saved as %s with a byte order mark', (encoding) => {
  const marked = save(`${encoding}.xs`, Buffer.from(`\ufeff${script}`, encoding));
  expect(JSON.parse(play('--xs', marked, '--ticks', '1', '--select', '1:87').stdout).variables.A).toBe(1);
});

test('--lenient runs what is otherwise refused', () => {
  expect(JSON.parse(play('--xs', sloppy, '--lenient', '--ticks', '1', '--select', '1:87').stdout).variables.A).toBe(49);
});

test('--without switches off an assumption, here so that a key repeats', () => {
  const { stdout } = play('--xs', xs, '--ticks', '5', '--select', '2:87', '--without', 'owner-change-deselects');
  expect(JSON.parse(stdout).variables.A).toBe(4);
});

test.each([
  [['--ticks', '1', '--without', 'gravity'], 'Allowed choices are no-automatic-victory'],
  [['--xs', sloppy, '--ticks', '1'], 'sloppy.xs, line 2: int "*" float'],
  [['--ticks', '1'], 'count is neither defined'],
  [['--xs', join(folder, 'none.xs'), '--ticks', '1'], 'no such file'],
  [['--xs', xs, '--ticks', '1.5'], 'whole number'],
  [['--xs', xs, '--ticks', '1', '--select', '0:87'], '"0:87" is not TICK:BUILDING_TYPE'],
  [['--xs', xs, '--ticks', '1', '--select', '1:88'], 'no unit of type 88'],
])('bad input gets one line: %#', (args, cause) => {
  const { stdout, stderr, status } = play(...args);
  expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
});
