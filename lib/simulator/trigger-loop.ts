import type { Scenario, Trigger } from '@/lib/scenario/scenario';
import { ConditionType, EffectType } from '@/lib/scenario/trigger-parts';
import { compileConditions } from './conditions';
import { compileEffect } from './effects';
import { errorAt, located } from './refusal';
import type { TriggerContext, TriggerState } from './trigger-context';
import type { World } from './world';
import type { Box, Program } from './xs/program';

interface CompiledTrigger {
  place: string;
  state: TriggerState;
  holds: () => boolean;
  effects: (() => unknown)[];
}

export class TriggerLoop {
  /** By trigger id. */
  readonly states: readonly TriggerState[];
  private readonly inOrder: CompiledTrigger[];

  constructor(
    { triggers, triggerOrder }: Scenario,
    private readonly world: World,
    program: Program,
  ) {
    const boxes = gatherBoxes(triggers, program);
    const states = triggers.map(({ enabled, looping }) => ({ enabled, looping, since: 0 }));
    this.states = states;
    this.inOrder = triggerOrder.map((id) => {
      const [trigger, self] = [triggers[id], states[id]];
      if (!trigger || !self) throw errorAt('The order of triggers', `there is no trigger ${id}`);
      return compileTrigger(trigger, placeOf(trigger, id), { world, self, triggers: states, boxes });
    });
  }

  /** A trigger that another activates runs in this pass if it comes later, and in the next if it came earlier. */
  pass(): void {
    const { work } = this.world.machine;
    for (const { place, state, holds, effects } of this.inOrder) {
      if (!state.enabled) continue;
      work.triggers++;
      try {
        if (!holds()) continue;
        for (const effect of effects) effect();
      } catch (error) {
        throw located(error, place);
      }
      work.effects += effects.length;
      state.since = this.world.time;
      if (!state.looping) state.enabled = false;
    }
  }
}

export function placeOf({ name }: Trigger, id: number): string {
  return `Trigger ${id} ${JSON.stringify(name)}`;
}

function gatherBoxes(triggers: Trigger[], program: Program): Map<object, Box> {
  const boxes = new Map<object, Box>();
  triggers.forEach((trigger, id) => {
    const add = (part: object, text = ''): void => {
      if (text.trim()) boxes.set(part, program.addBox(placeOf(trigger, id), text));
    };
    for (const each of trigger.conditions) if (each.type === ConditionType.scriptCall) add(each, each.script);
    for (const each of trigger.effects) if (each.type === EffectType.scriptCall) add(each, each.message);
  });
  return boxes;
}

function compileTrigger({ conditions, effects }: Trigger, place: string, context: TriggerContext): CompiledTrigger {
  try {
    return {
      place,
      state: context.self,
      holds: compileConditions(conditions, context),
      effects: effects.map((effect) => compileEffect(effect, context)),
    };
  } catch (error) {
    throw located(error, place);
  }
}
