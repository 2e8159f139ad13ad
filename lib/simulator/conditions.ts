import { Comparison, ConditionType, type Condition } from '@/lib/scenario/trigger-parts';
import { refuse } from './refusal';
import { required, unitsMatching, type TriggerContext } from './trigger-context';

type Test = () => boolean;

const COMPARISONS: Record<number, (value: number, quantity: number) => boolean> = {
  [Comparison.equal]: (value, quantity) => value === quantity,
  [Comparison.less]: (value, quantity) => value < quantity,
  [Comparison.greater]: (value, quantity) => value > quantity,
  [Comparison.atMost]: (value, quantity) => value <= quantity,
  [Comparison.atLeast]: (value, quantity) => value >= quantity,
};

/** "And" binds tighter than "or", which binds tighter than standing side by side. */
export function compileConditions(conditions: Condition[], context: TriggerContext): Test {
  const rest = [...conditions];
  const joined = (joiner: number, operand: () => Test): Test[] => {
    const tests = [operand()];
    while (rest[0]?.type === joiner) {
      rest.shift();
      tests.push(operand());
    }
    return tests;
  };
  const single = (): Test => {
    const condition = rest.shift();
    if (!condition || condition.type === ConditionType.and || condition.type === ConditionType.or) {
      refuse('"and" and "or" need a condition on each side');
    }
    return counted(condition, context);
  };

  const groups: Test[] = [];
  while (rest.length > 0) groups.push(any(joined(ConditionType.or, () => all(joined(ConditionType.and, single)))));
  return all(groups);
}

function all(tests: Test[]): Test {
  return tests.length === 1 ? (tests[0] as Test) : () => tests.every((test) => test());
}

function any(tests: Test[]): Test {
  return tests.length === 1 ? (tests[0] as Test) : () => tests.some((test) => test());
}

function counted(condition: Condition, context: TriggerContext): Test {
  const { work } = context.world.machine;
  const test = compileCondition(condition, context);
  const inverted = condition.inverted === 1;
  return () => {
    work.conditions++;
    return test() !== inverted;
  };
}

function compileCondition(condition: Condition, { world, self, boxes }: TriggerContext): Test {
  switch (condition.type) {
    case ConditionType.objectsInArea: {
      const units = unitsMatching(condition, required(condition, 'player'), world);
      const atLeast = required(condition, 'quantity');
      return () => units().length >= atLeast;
    }
    case ConditionType.timer: {
      if (self.looping) world.machine.trap('the period of a timer in a looping trigger is not documented');
      const seconds = required(condition, 'seconds');
      return () => world.time - self.since >= seconds;
    }
    case ConditionType.objectSelected: {
      const id = required(condition, 'unitId');
      world.unit(id);
      return () => world.selection.has(id);
    }
    case ConditionType.playerDefeated:
      // Nothing in the simulated world fights.
      return () => false;
    case ConditionType.chance: {
      const percent = required(condition, 'quantity');
      return () => world.random(100) < percent;
    }
    case ConditionType.variableValue: {
      const id = required(condition, 'variable');
      const comparison = required(condition, 'comparison');
      const compare = COMPARISONS[comparison] ?? refuse(`there is no comparison ${comparison}`);
      // The file cannot tell a quantity of -1 from none.
      const { quantity = -1 } = condition;
      return () => compare(world.variable(id), quantity);
    }
    case ConditionType.scriptCall:
      return (boxes.get(condition) ?? refuse('a script-call condition is empty')).asCondition();
    default:
      world.machine.trap(`condition type ${condition.type} is not modelled`);
      return () => false;
  }
}
