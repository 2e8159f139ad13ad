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

/** Keeps its switch in an array that the loop can search, since a large scenario has most of its triggers off. */
class Switch implements TriggerState {
  since = 0;

  constructor(
    readonly looping: boolean,
    private readonly switches: Uint8Array,
    private readonly position: number,
  ) {}

  get enabled(): boolean {
    return this.switches[this.position] === 1;
  }

  set enabled(on: boolean) {
    this.switches[this.position] = on ? 1 : 0;
  }
}

export class TriggerLoop {
  /** By trigger id. */
  readonly states: readonly TriggerState[];
  private readonly inOrder: CompiledTrigger[];
  private readonly switches: Uint8Array;

  constructor(
    { triggers, triggerOrder }: Scenario,
    private readonly world: World,
    program: Program,
  ) {
    const boxes = gatherBoxes(triggers, program);
    const positions = new Map(triggerOrder.map((id, position) => [id, position]));
    if (positions.size !== triggerOrder.length || positions.size !== triggers.length) {
      throw errorAt('The order of triggers', 'it does not list each trigger once');
    }
    this.switches = Uint8Array.from(triggerOrder, (id) => Number(triggers[id]?.enabled));
    const states = triggers.map(({ looping }, id) => new Switch(looping, this.switches, positions.get(id) ?? -1));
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
    for (let at = this.switches.indexOf(1); at >= 0; at = this.switches.indexOf(1, at + 1)) {
      const { place, state, holds, effects } = this.inOrder[at] as CompiledTrigger;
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
