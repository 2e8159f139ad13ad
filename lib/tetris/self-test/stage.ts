import type { ScenarioPlan } from '@/lib/scenario/build-scenario';
import { COLOURS, GAIA, type Point } from '@/lib/scenario/scenario';
import { type Condition, ConditionType, type Effect, EffectType } from '@/lib/scenario/trigger-parts';
import { type Action, ACTIONS, HUMAN, KEY_BUILDINGS } from '../layout';
import { PROPS } from '../looks';
import { createOnTile } from '../triggers/classic-display';

export const ALLY = 2;
export const SOLDIER = PROPS.manAtArms;

/** The tile on which things are tried, in the middle of the screen. */
export const MIDDLE: Point = { x: 40, y: 40 };

/** Its id follows those of the key buildings. */
export const PLACEHOLDER = ACTIONS.length;

const BARRACKS = 12;
const MAP_REVEALER = 837;
const REACH = 2;

/** Three key buildings stand in view, so that the test can be done by mouse: on the left, on the right and at the top. */
const IN_VIEW: Partial<Record<Action, Point>> = {
  left: { x: 35, y: 35 },
  right: { x: 45, y: 45 },
  clockwise: { x: 44, y: 36 },
};

export function buildStage(): Pick<ScenarioPlan, 'players' | 'units'> {
  const keys = ACTIONS.map((action, place) => {
    const { type, size } = KEY_BUILDINGS[action];
    const { x, y } = IN_VIEW[action] ?? { x: 4 + 5 * place, y: 4 };
    const offset = (size % 2) / 2;
    return { type, owner: HUMAN, x: x + offset, y: y + offset };
  });
  const centre = { x: MIDDLE.x + 0.5, y: MIDDLE.y + 0.5 };
  const others = [
    { type: PROPS.invisible, owner: HUMAN, x: centre.x + 1, y: centre.y + 1 },
    { type: MAP_REVEALER, owner: HUMAN, ...centre },
    { type: BARRACKS, owner: ALLY, x: 4.5, y: 76.5 },
  ];
  const civilisation = 'BYZANTINE-CIV';
  return {
    players: [
      { civilisation, colour: COLOURS.indexOf('blue'), allies: [ALLY], view: MIDDLE },
      { civilisation, colour: COLOURS.indexOf('red'), allies: [HUMAN], human: false },
    ],
    units: [...keys, ...others].map((unit, id) => ({ ...unit, id })),
  };
}

const NEAR_MIDDLE = {
  areaX1: MIDDLE.x - REACH,
  areaY1: MIDDLE.y - REACH,
  areaX2: MIDDLE.x + REACH,
  areaY2: MIDDLE.y + REACH,
};

export const ALIVE = 2;

export function present(objectType: number, player: number, quantity = 1): Condition {
  return {
    type: ConditionType.objectsInArea,
    objectType,
    player,
    quantity,
    ...NEAR_MIDDLE,
    objectState: ALIVE,
    countsTransformed: 0,
    inverted: 0,
  };
}

export function not(condition: Condition): Condition {
  return { ...condition, inverted: 1 };
}

export function create(type: number, owner: number): Effect {
  return createOnTile({ type, owner }, MIDDLE);
}

/** An effect on each unit of this type and owner near the middle. */
export function onEach(type: number, objectType: number, sourcePlayer: number): Effect {
  return { type, objectType, sourcePlayer, ...NEAR_MIDDLE };
}

export function selected(action: Action): Condition {
  return { type: ConditionType.objectSelected, unitId: ACTIONS.indexOf(action), player: HUMAN, inverted: 0 };
}

/** Passes a key's building to Gaia and back, as Tetris does to deselect it. */
export function release(action: Action): Effect[] {
  const change = { type: EffectType.changeOwnership, unitIds: [ACTIONS.indexOf(action)], flash: 0 };
  return [
    { ...change, sourcePlayer: HUMAN, targetPlayer: GAIA },
    { ...change, sourcePlayer: GAIA, targetPlayer: HUMAN },
  ];
}
