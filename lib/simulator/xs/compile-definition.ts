import { errorAt } from '../refusal';
import { evaluateConstant } from './compile-expression';
import { compileBlock, RETURN } from './compile-statement';
import type { Scope, ScriptFunction, Variable } from './scope';
import type { Declaration, FunctionDefinition, Statement } from './syntax';
import { ZERO, type Value } from './values';

export function defineGlobal({ name, type, value, modifiers, place }: Declaration, scope: Scope): void {
  if (modifiers.includes('static')) scope.machine.trap('a global static silently stops all XS', place);
  if (type === 'string') scope.machine.trap('a global string starts as garbage', place);
  scope.checkNewName(name, place);
  const constant = modifiers.includes('const');
  scope.globals.set(name, { type, value: evaluateConstant(value, type, name, scope), constant, block: undefined });
}

export function defineFunction(definition: FunctionDefinition, scope: Scope): ScriptFunction {
  const { name, returns, place } = definition;
  const defaults = definition.parameters.map((each) => evaluateConstant(each.value, each.type, each.name, scope));
  const owner = redefined(definition, scope) ?? declareFunction(definition, defaults, scope);
  definition.parameters.forEach((parameter, index) => {
    scope.checkNewName(parameter.name, parameter.place);
    scope.locals.set(parameter.name, owner.parameters[index] as Variable);
  });

  const result: { value: unknown } = { value: undefined };
  const statements = withLeakedResult(definition, owner, scope);
  // Marked as running while it compiles, so that a call to itself shows at once.
  owner.running = true;
  const body = compileBlock(statements, {
    scope,
    owner,
    result,
    block: { open: true },
    inLoop: false,
    inSwitch: false,
  });
  owner.running = false;
  const unsure = [...scope.unsure];
  const locals = [...scope.locals.values()].filter((variable) => variable.block);
  scope.forgetLocals();

  owner.run = () => {
    for (const variable of unsure) variable.value = undefined;
    result.value = undefined;
    owner.running = true;
    const jump = body();
    owner.running = false;
    if (jump === RETURN || returns === 'void') return result.value;
    scope.machine.trap(`${name} ended without returning a value`, place);
    return ZERO[returns];
  };
  owner.reenter = (args) => {
    const saved = locals.map((variable) => variable.value);
    owner.parameters.forEach((parameter, index) => (parameter.value = args[index]));
    const value = owner.run();
    owner.running = true;
    locals.forEach((variable, index) => (variable.value = saved[index]));
    return value;
  };
  return owner;
}

function declareFunction(definition: FunctionDefinition, defaults: Value[], scope: Scope): ScriptFunction {
  const { name, returns, mutable, place } = definition;
  scope.checkNewName(name, place);
  const block = { open: true };
  const declared: ScriptFunction = {
    name,
    returns,
    parameters: definition.parameters.map(({ type }) => ({ type, value: undefined, constant: false, block })),
    defaults,
    mutable,
    // A later body of a mutable function may do anything.
    pure: !mutable,
    run: () => undefined,
    reenter: () => undefined,
    running: false,
    leaksBool: false,
  };
  scope.functions.set(name, declared);
  return declared;
}

function redefined({ name, returns, parameters, place }: FunctionDefinition, scope: Scope): ScriptFunction | undefined {
  const earlier = scope.functions.get(name);
  if (!earlier?.mutable) return undefined;
  const types = (list: { type: string }[]): string => list.map(({ type }) => type).join();
  if (earlier.returns !== returns || types(earlier.parameters) !== types(parameters)) {
    throw errorAt(place, `${name} is redefined with other types`);
  }
  return earlier;
}

/** As a condition, a void function gives the game the result of its last call. Only lenient runs imitate that. */
function withLeakedResult({ body, returns }: FunctionDefinition, owner: ScriptFunction, scope: Scope): Statement[] {
  const last = body.at(-1);
  if (!scope.machine.lenient || returns !== 'void' || last?.kind !== 'call') return body;
  owner.leaksBool = (scope.functions.get(last.name) ?? scope.builtIns.get(last.name))?.returns === 'bool';
  return owner.leaksBool ? [...body.slice(0, -1), { kind: 'return', place: last.place, value: last }] : body;
}
