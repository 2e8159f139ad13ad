import { GAIA } from '@/lib/scenario/scenario';
import { Attribute, type Effect, EffectType } from '@/lib/scenario/trigger-parts';
import { HUMAN, KEY_BUILDINGS } from '../layout';
import { PROPS } from '../looks';
import type { TetrisSettings } from '../settings';
import { setAttribute } from '../triggers/classic-display';
import { call } from '../triggers/wiring';
import { VARIABLES } from './sequence';
import { ALLY, create, MIDDLE, onEach, SOLDIER } from './stage';

/** How a display does the things that both displays do. */
export type Props = { script: string } & Record<'prepare' | 'fell' | 'explode' | 'light' | 'quench', Effect[]>;

const RESULT = VARIABLES.indexOf('Result');

const ATTRIBUTES = [
  [SOLDIER, Attribute.speed, 0],
  [SOLDIER, Attribute.corpse, -1],
  [SOLDIER, Attribute.blood, -1],
  [KEY_BUILDINGS.clockwise.type, Attribute.selectionSound, -1],
  [KEY_BUILDINGS.clockwise.type, Attribute.selectionSoundEvent, 0],
] as const;

/** The game calls the first or the last function of a box, so both do nothing. */
function scriptOf(functions: string): string {
  return `void testFirst() {}
void testStart() {
  int numbers = xsArrayCreateInt(2, 0, "testNumbers");
  xsArraySetInt(numbers, 1, 1);
  xsSetTriggerVariable(${RESULT}, xsArrayGetInt(numbers, 1));
}
${functions}
void testLast() {}`;
}

const STANDARD: Props = {
  script: scriptOf(`int testSoldier = -1;
int testNeighbour = -1;
int testFlame = -1;
int testCreate(int type = 0, int player = 0, float x = ${MIDDLE.x}.25) {
  return (xsCreateUnit(type, player, xsVectorSet(x, ${MIDDLE.y}.75, 0.0), false, false, false));
}
void testPrepare() {
  int player = xsGetWorldPlayerId(${HUMAN});
${ATTRIBUTES.map(([type, id, value]) => `  xsEffectAmount(0, ${type}, ${id}, ${value}.0, player);`).join('\n')}
}
void testPlace() {
  testSoldier = testCreate(${SOLDIER}, xsGetWorldPlayerId(${ALLY}));
  testNeighbour = testCreate(${SOLDIER}, xsGetWorldPlayerId(${ALLY}), ${MIDDLE.x}.85);
}
void testMeasure() {
  vector at = xsGetUnitPosition(testSoldier);
  float across = xsVectorGetX(at) - ${MIDDLE.x}.25;
  float down = xsVectorGetY(at) - ${MIDDLE.y}.75;
  float error = across * across + down * down;
  xsSetTriggerVariable(${RESULT}, 0);
  if (error < 0.01) { xsSetTriggerVariable(${RESULT}, 1); }
}
void testRemove() { xsRemoveUnit(testNeighbour); }
void testKill() { xsSetUnitHitpoints(testSoldier, 0.0); }
void testFell() { xsSetUnitHitpoints(testCreate(${SOLDIER}, xsGetWorldPlayerId(${HUMAN})), 0.0); }
void testExplode() { xsSetUnitHitpoints(testCreate(${PROPS.hawk}, ${GAIA}), 0.0); }
void testLight() { testFlame = testCreate(${PROPS.flame}, ${GAIA}); }
void testQuench() {
  if (xsDoesUnitExist(testFlame)) { xsSetUnitHitpoints(testFlame, 0.0); }
}`),
  prepare: [call('testPrepare')],
  fell: [call('testFell')],
  explode: [call('testExplode')],
  light: [call('testLight')],
  quench: [call('testQuench')],
};

const CLASSIC: Props = {
  script: scriptOf(''),
  prepare: ATTRIBUTES.flatMap(([type, attribute, value]) => setAttribute({ type, owner: HUMAN, attribute, value })),
  fell: [create(SOLDIER, HUMAN), onEach(EffectType.killObject, SOLDIER, HUMAN)],
  explode: [create(PROPS.hawk, GAIA), onEach(EffectType.killObject, PROPS.hawk, GAIA)],
  light: [create(PROPS.flame, GAIA)],
  quench: [onEach(EffectType.killObject, PROPS.flame, GAIA)],
};

export const PROPS_BY_DISPLAY: Record<TetrisSettings['display'], Props> = { standard: STANDARD, classic: CLASSIC };
