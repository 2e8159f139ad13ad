import { GAIA, type Trigger } from '@/lib/scenario/scenario';
import {
  Comparison,
  type Condition,
  ConditionType,
  type Effect,
  EffectType,
  Operation,
} from '@/lib/scenario/trigger-parts';

/** An id is a place in this list. The script answers in `Result`. */
export const VARIABLES = ['Step', 'Clock', 'Result', 'Failures'] as const;
type Variable = (typeof VARIABLES)[number];

export type Branch = { when?: Condition[]; then?: Effect[] };
export type Line = { show: Effect; hide: Effect };

export function is(name: Variable, quantity: number, comparison: number = Comparison.equal): Condition {
  return { type: ConditionType.variableValue, variable: VARIABLES.indexOf(name), comparison, quantity, inverted: 0 };
}

export function set(name: Variable, quantity: number, operation: number = Operation.set): Effect {
  return { type: EffectType.changeVariable, variable: VARIABLES.indexOf(name), operation, quantity };
}

const STOPPED = 999;

/** Steps that run one after another. They are made of triggers alone, so they go on when the script is dead. */
export class Sequence {
  /** Ends the sequence early, as an effect of any step. */
  static readonly STOP = set('Step', STOPPED);

  readonly triggers: Partial<Trigger>[] = [{ name: 'Clock', looping: true, effects: [set('Clock', 1, Operation.add)] }];
  private step = 0;

  /** A line of the objectives panel, below those made earlier. Its trigger never fires, which would tick it off. */
  line(text: string, enabled = false): Line {
    const triggerId = this.triggers.length;
    this.triggers.push({
      name: `Line ${triggerId}`,
      enabled,
      objective: { panelText: text, dialogText: text, order: 1000 - triggerId },
      conditions: [{ type: ConditionType.playerDefeated, player: GAIA, inverted: 0 }],
    });
    return {
      show: { type: EffectType.activateTrigger, triggerId },
      hide: { type: EffectType.deactivateTrigger, triggerId },
    };
  }

  /** A step that waits until one of these holds, and takes the first that does. */
  branch(...branches: Branch[]): void {
    for (const { when = [], then = [] } of branches) this.during({ when, then: [set('Step', this.step + 1), ...then] });
    this.step++;
  }

  run(...effects: Effect[]): void {
    this.branch({ then: effects });
  }

  wait(seconds: number): void {
    this.run(set('Clock', 0));
    this.branch({ when: [is('Clock', seconds, Comparison.atLeast)] });
  }

  /** Acts once if its conditions come to hold while the next step is waiting. */
  during({ when = [], then = [] }: Branch, looping = false): void {
    const conditions = [is('Step', this.step), ...when];
    this.triggers.push({ name: `Step ${this.step}`, looping, conditions, effects: then });
  }

  onStop(...effects: Effect[]): void {
    this.triggers.push({ name: 'Stopped', conditions: [is('Step', STOPPED)], effects });
  }

  /** Acts at once, and again and again while the next step is waiting. */
  repeat(seconds: number, effects: Effect[]): void {
    this.run(set('Clock', seconds));
    this.during({ when: [is('Clock', seconds, Comparison.atLeast)], then: [set('Clock', 0), ...effects] }, true);
  }
}
