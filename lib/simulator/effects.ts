import { EffectType, Operation, type Effect } from '@/lib/scenario/trigger-parts';
import { refuse } from './refusal';
import { required, unitsMatching, type TriggerContext, type TriggerState } from './trigger-context';
import type { World, WorldEvent, WorldUnit } from './world';

type Action = () => unknown;

const TILE_CENTRE = 0.5;

const nothing: Action = () => undefined;

const OPERATIONS: Record<number, (value: number, quantity: number) => number> = {
  [Operation.set]: (_, quantity) => quantity,
  [Operation.add]: (value, quantity) => value + quantity,
  [Operation.subtract]: (value, quantity) => value - quantity,
  [Operation.multiply]: (value, quantity) => value * quantity,
  [Operation.divide]: (value, quantity) => value / quantity,
};

export function compileEffect(effect: Effect, context: TriggerContext): Action {
  const { world, boxes } = context;
  const announce = (event: WorldEvent): Action => {
    return () => world.events.push(event);
  };
  switch (effect.type) {
    case EffectType.activateTrigger:
      return activate(targetOf(effect, context), context);
    case EffectType.deactivateTrigger:
      return deactivate(targetOf(effect, context), context);
    case EffectType.scriptCall:
      return boxes.get(effect)?.asEffect() ?? nothing;
    case EffectType.changeVariable:
      return changeVariable(effect, world);
    case EffectType.modifyAttribute:
      return modifyAttribute(effect, world);
    case EffectType.createObject: {
      const at = { x: required(effect, 'x') + TILE_CENTRE, y: required(effect, 'y') + TILE_CENTRE };
      const [type, owner] = [required(effect, 'objectType'), required(effect, 'sourcePlayer')];
      return () => world.create(type, owner, at);
    }
    case EffectType.playSound:
      return announce({ kind: 'sound', name: required(effect, 'sound') });
    case EffectType.sendChat:
      return announce({ kind: 'chat', text: required(effect, 'message') });
    case EffectType.displayInstructions:
      return announce({ kind: 'instructions', text: required(effect, 'message') });
    case EffectType.declareVictory:
      return announce({ kind: 'victory', player: required(effect, 'sourcePlayer'), won: effect.enabled !== 0 });
    // There is no camera, and units are never hurt or busy.
    case EffectType.changeView:
    case EffectType.healObject:
    case EffectType.stopObject:
      return nothing;
    default: {
      const action = unitAction(effect, world);
      if (action) return forEachUnit(effect, world, action);
      world.machine.trap(`effect type ${effect.type} is not modelled`);
      return nothing;
    }
  }
}

function targetOf(effect: Effect, { triggers }: TriggerContext): TriggerState {
  const id = required(effect, 'triggerId');
  return triggers[id] ?? refuse(`there is no trigger ${id}`);
}

function activate(target: TriggerState, { self, world }: TriggerContext): Action {
  if (target === self && !self.looping) {
    world.machine.trap('whether a trigger that does not loop can activate itself is not documented');
  }
  return () => {
    if (!target.enabled) target.since = world.time;
    target.enabled = true;
  };
}

function deactivate(target: TriggerState, { self, world }: TriggerContext): Action {
  if (target === self) world.machine.trap('whether a trigger goes on after deactivating itself is not documented');
  return () => (target.enabled = false);
}

function operationOf(effect: Effect): (value: number) => number {
  const operation = required(effect, 'operation');
  const operate = OPERATIONS[operation] ?? refuse(`there is no operation ${operation}`);
  // The file cannot tell a quantity of -1 from none.
  const { quantity = -1 } = effect;
  if (operation === Operation.divide && quantity === 0) refuse('division by zero is not documented');
  return (value) => operate(value, quantity);
}

function changeVariable(effect: Effect, world: World): Action {
  const id = required(effect, 'variable');
  const operate = operationOf(effect);
  return () => world.setVariable(id, operate(world.variable(id)));
}

function modifyAttribute(effect: Effect, world: World): Action {
  const [player, type] = [required(effect, 'sourcePlayer'), required(effect, 'objectType')];
  const attribute = required(effect, 'attribute');
  const operate = operationOf(effect);
  return () => {
    const value = effect.operation === Operation.set ? 0 : world.attribute(player, type, attribute);
    if (value === undefined) world.machine.trap(`the game's own value of attribute ${attribute} is not modelled`);
    else world.setAttribute(player, type, attribute, operate(value));
  };
}

function unitAction(effect: Effect, world: World): ((unit: WorldUnit) => unknown) | undefined {
  switch (effect.type) {
    case EffectType.changeOwnership: {
      const owner = required(effect, 'targetPlayer');
      return (unit) => world.give(unit, owner);
    }
    case EffectType.replaceObject: {
      const [type, owner] = [required(effect, 'newObjectType'), required(effect, 'targetPlayer')];
      return (unit) => world.replace(unit, type, owner);
    }
    case EffectType.taskObject: {
      const { x, y } = effect;
      if (x === undefined || y === undefined) return undefined;
      return (unit) => world.order(unit, { x: x + TILE_CENTRE, y: y + TILE_CENTRE });
    }
    case EffectType.killObject:
      return (unit) => world.kill(unit);
    case EffectType.removeObject:
      return (unit) => world.remove(unit);
    case EffectType.changeStance: {
      const stance = required(effect, 'stance');
      return (unit) => (unit.stance = stance);
    }
    case EffectType.disableDeletion:
      return (unit) => (unit.deletable = false);
    case EffectType.disableSelection:
      return (unit) => {
        unit.selectable = false;
        world.selection.delete(unit.id);
      };
    default:
      return undefined;
  }
}

function forEachUnit(effect: Effect, world: World, action: (unit: WorldUnit) => unknown): Action {
  const { unitIds, maxUnits } = effect;
  if (unitIds?.length) {
    return () => {
      for (const id of unitIds) {
        const unit = world.unit(id);
        if (unit) action(unit);
      }
    };
  }
  if (maxUnits !== undefined) world.machine.trap('which units a limited effect picks is not documented');
  const units = unitsMatching(effect, required(effect, 'sourcePlayer'), world);
  return () => units().slice(0, maxUnits).forEach(action);
}
