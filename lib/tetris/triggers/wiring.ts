import type { Trigger } from '@/lib/scenario/scenario';
import { Comparison, type Condition, ConditionType, type Effect, EffectType } from '@/lib/scenario/trigger-parts';
import { HUMAN } from '../layout';
import { CLASSIC_VARIABLES, type VariableName } from '../signals';

/** A trigger that names the others it switches, which have no ids until `wire` has laid them all out. */
export type Plan = Partial<Trigger> & { activates?: Plan[]; deactivates?: Plan[] };

export function wire(plans: Plan[]): Partial<Trigger>[] {
  const ids = new Map(plans.map((plan, id) => [plan, id]));
  const switching = (type: number, targets: Plan[]): Effect[] =>
    targets.map((target) => ({ type, triggerId: ids.get(target) }));
  return plans.map(({ activates = [], deactivates = [], effects = [], ...trigger }) => ({
    ...trigger,
    effects: [
      ...effects,
      ...switching(EffectType.deactivateTrigger, deactivates),
      ...switching(EffectType.activateTrigger, activates),
    ],
  }));
}

/**
 * Triggers that cost nothing until `opener` fires. Each branch is a trigger followed by any that it opens in turn.
 * A branch whose condition fails would stay on, so a last trigger switches them all off within the same pass.
 */
export function gate(opener: Plan, branches: Plan[][]): Plan[] {
  const heads = branches.flatMap((branch) => branch.slice(0, 1));
  for (const head of heads) head.enabled = false;
  const closer: Plan = { name: `${opener.name}: done`, enabled: false, deactivates: heads };
  return [{ ...opener, activates: [...heads, closer] }, ...branches.flat(), closer];
}

export function variableIs(
  name: VariableName,
  quantity: number,
  comparison: keyof typeof Comparison = 'equal',
): Condition {
  return {
    type: ConditionType.variableValue,
    variable: CLASSIC_VARIABLES.indexOf(name),
    comparison: Comparison[comparison],
    quantity,
    inverted: 0,
  };
}

export function call(name: string): Effect {
  return { type: EffectType.scriptCall, message: `${name}();` };
}

export function protect(unitIds: number[]): Effect {
  return { type: EffectType.disableDeletion, sourcePlayer: HUMAN, unitIds };
}
