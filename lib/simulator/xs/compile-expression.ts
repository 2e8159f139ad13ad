import { errorAt } from '../refusal';
import { callBuiltIn, callFunction } from './calls';
import { arithmetic, comparison, convert } from './operators';
import type { Compiled, Scope, Variable } from './scope';
import { isArithmetic, type Expression, type ExpressionOf } from './syntax';
import { ZERO, type Value, type ValueType } from './values';

export function compileExpression(expression: Expression, scope: Scope): Compiled {
  switch (expression.kind) {
    case 'literal':
      return read({ type: expression.type, value: expression.value, constant: true, block: undefined });
    case 'name':
      return compileName(expression, scope);
    case 'brackets':
      return compileExpression(expression.inner, scope);
    case 'binary':
      return compileBinary(expression, scope);
    case 'call':
      return compileCall(expression, scope);
  }
}

export function compileCondition(expression: Expression, scope: Scope): Compiled<boolean> {
  refuseArithmetic(expression, scope);
  const code = compileExpression(expression, scope);
  const run = convert(code, 'bool', 'a condition', expression.place, scope.machine) as () => boolean;
  return { type: 'bool', pure: code.pure, run };
}

/** The starting value of a global, a static or a parameter. */
export function evaluateConstant(expression: Expression, type: ValueType, name: string, scope: Scope): Value {
  const { kind, place } = expression;
  const code = compileExpression(expression, scope);
  const cause = `"${name}" must start from a literal or a constant`;
  if (kind === 'call' || !code.pure) throw errorAt(place, cause);
  if (kind === 'brackets' || !code.variable?.constant || code.variable.block) scope.machine.trap(cause, place);
  return convert(code, type, `"${name}"`, place, scope.machine)();
}

function read(variable: Variable): Compiled {
  return { type: variable.type, pure: true, variable, run: () => variable.value };
}

function compileName({ name, place }: ExpressionOf<'name'>, scope: Scope): Compiled {
  const variable = scope.variable(name, place);
  if (variable.block?.open !== false) return read(variable);
  scope.unsure.add(variable);
  const run = (): Value => {
    if (variable.value === undefined) scope.machine.trap(`"${name}" is read but its declaration has not run`, place);
    return variable.value ?? ZERO[variable.type];
  };
  return { type: variable.type, pure: true, run };
}

function compileBinary(expression: ExpressionOf<'binary'>, scope: Scope): Compiled {
  const { operator, place } = expression;
  if (operator === '&&' || operator === '||') return compileLogic(expression, scope);
  const left = compileExpression(expression.left, scope);
  const right = compileExpression(expression.right, scope);
  const pure = left.pure && right.pure;
  return isArithmetic(operator)
    ? { type: left.type, pure, run: arithmetic(operator, left, right, place, scope.machine) }
    : { type: 'bool', pure, run: comparison(operator, left, right, place, scope.machine) };
}

/** Whether the game skips the right side is not documented, so strict code must be right either way. */
function compileLogic({ operator, place, left, right }: ExpressionOf<'binary'>, scope: Scope): Compiled {
  const first = compileCondition(left, scope);
  const second = compileCondition(right, scope);
  if (!second.pure) scope.machine.trap(`the right side of "${operator}" has effects, and may or may not run`, place);
  const [a, b] = [first.run, second.run];
  const decisive = operator === '||';
  const skipping = (): boolean => (a() === decisive ? decisive : b());
  const thorough = (): boolean => {
    const x = a();
    const y = b();
    return x === decisive ? x : y;
  };
  return { type: 'bool', pure: first.pure && second.pure, run: scope.machine.lenient ? skipping : thorough };
}

function refuseArithmetic(expression: Expression, scope: Scope): void {
  if (expression.kind === 'brackets') refuseArithmetic(expression.inner, scope);
  if (expression.kind === 'call') expression.args.forEach((arg) => refuseArithmetic(arg, scope));
  if (expression.kind !== 'binary') return;
  const { operator, place, left, right } = expression;
  if (isArithmetic(operator)) {
    scope.machine.trap(`"${operator}" in a condition can give error 0308; compute it beforehand`, place);
  }
  refuseArithmetic(left, scope);
  refuseArithmetic(right, scope);
}

function compileCall({ name, place, args }: ExpressionOf<'call'>, scope: Scope): Compiled {
  const given = args.map((arg) => compileExpression(arg, scope));
  const pureArgs = given.every((arg) => arg.pure);
  const bind = (types: readonly ValueType[], defaults: readonly Value[]): (() => Value)[] => {
    const required = types.length - defaults.length;
    if (given.length > types.length || given.length < required) {
      const range = required === types.length ? required : `${required} to ${types.length}`;
      throw errorAt(place, `${name} takes ${range} arguments, not ${given.length}`);
    }
    return types.map((type, index) => {
      const arg = given[index];
      const fallback = defaults[index - required] as Value;
      return arg ? convert(arg, type, `argument ${index + 1} of ${name}`, place, scope.machine) : () => fallback;
    });
  };

  const target = scope.functions.get(name);
  if (target) {
    if (target.running) scope.machine.trap(`${name} calls itself, and the game's stack depth is not documented`, place);
    const types = target.parameters.map((parameter) => parameter.type);
    const run = callFunction(target, bind(types, target.defaults), place, scope.machine);
    return { type: target.returns, pure: pureArgs && target.pure, run };
  }
  const builtIn = scope.builtIns.get(name);
  if (!builtIn) throw errorAt(place, `${name} is neither defined before this point nor a built-in the simulator knows`);
  scope.builtInsNamed.add(name);
  const run = callBuiltIn(builtIn, bind(builtIn.parameters, builtIn.defaults), `${place}, ${name}`);
  return { type: builtIn.returns, pure: pureArgs && builtIn.pure, run };
}
