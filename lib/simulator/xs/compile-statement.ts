import { errorAt } from '../refusal';
import { compileCondition, compileExpression, evaluateConstant } from './compile-expression';
import { comparison, convert } from './operators';
import type { Block, Compiled, Scope, ScriptFunction, Variable } from './scope';
import type { Declaration, Expression, Statement, StatementOf } from './syntax';
import type { Value, ValueType } from './values';

const NEXT = 0;
const BREAK = 1;
const CONTINUE = 2;
export const RETURN = 3;

/** Runs a statement and tells where to go on. */
type Step = () => typeof NEXT | typeof BREAK | typeof CONTINUE | typeof RETURN;

export interface Context {
  scope: Scope;
  owner: ScriptFunction;
  result: { value: unknown };
  block: Block;
  inLoop: boolean;
  inSwitch: boolean;
}

export function compileBlock(statements: Statement[], outer: Context): Step {
  const context = { ...outer, block: { open: true } };
  const steps = statements.map((statement) => compileStatement(statement, context));
  context.block.open = false;
  if (steps.length === 1) return steps[0] as Step;
  return () => {
    for (let i = 0; i < steps.length; i++) {
      const jump = (steps[i] as Step)();
      if (jump !== NEXT) return jump;
    }
    return NEXT;
  };
}

function compileStatement(statement: Statement, context: Context): Step {
  const { scope, owner } = context;
  const { place } = statement;
  switch (statement.kind) {
    case 'declare':
      return compileDeclaration(statement, context);
    case 'assign': {
      const variable = scope.variable(statement.name, place);
      if (variable.constant) throw errorAt(place, `"${statement.name}" is a constant`);
      if (!variable.block) owner.pure = false;
      return assign(variable, typed(statement.value, variable.type, `"${statement.name}"`, context));
    }
    case 'call': {
      const { run } = noteEffects(compileExpression(statement, scope), context);
      return () => (run(), NEXT);
    }
    case 'if': {
      const holds = noteEffects(compileCondition(statement.condition, scope), context).run;
      const body = compileBlock(statement.body, context);
      if (statement.otherwise.length === 0) return () => (holds() ? body() : NEXT);
      const otherwise = compileBlock(statement.otherwise, context);
      return () => (holds() ? body() : otherwise());
    }
    case 'while':
      return compileWhile(statement, context);
    case 'for':
      return compileFor(statement, context);
    case 'switch':
      return compileSwitch(statement, context);
    case 'return':
      return compileReturn(statement, context);
    case 'break':
      if (context.inSwitch) scope.machine.trap('what "break" leaves from inside a switch is not documented', place);
      else if (!context.inLoop) throw errorAt(place, '"break" is outside a loop');
      return () => BREAK;
    case 'continue':
      if (!context.inLoop) throw errorAt(place, '"continue" is outside a loop');
      return () => CONTINUE;
  }
}

function noteEffects<Code extends Compiled>(code: Code, { owner }: Context): Code {
  if (!code.pure) owner.pure = false;
  return code;
}

function typed(expression: Expression, type: ValueType, what: string, context: Context): () => Value {
  const code = noteEffects(compileExpression(expression, context.scope), context);
  return convert(code, type, what, expression.place, context.scope.machine);
}

function assign(variable: Variable, value: () => Value): Step {
  return () => ((variable.value = value()), NEXT);
}

function declareLocal(name: string, type: ValueType, constant: boolean, place: string, context: Context): Variable {
  const { scope, block } = context;
  scope.checkNewName(name, place);
  const earlier = scope.locals.get(name);
  if (earlier?.type === type) return earlier;
  const variable = { type, value: undefined, constant, block };
  scope.locals.set(name, variable);
  return variable;
}

function compileDeclaration({ name, type, value, modifiers, place }: Declaration, context: Context): Step {
  const { scope } = context;
  const constant = modifiers.includes('const');
  if (!modifiers.includes('static')) {
    const start = typed(value, type, `"${name}"`, context);
    return assign(declareLocal(name, type, constant, place, context), start);
  }
  scope.checkNewName(name, place);
  scope.locals.set(name, { type, value: evaluateConstant(value, type, name, scope), constant, block: undefined });
  return () => NEXT;
}

function compileWhile({ condition, body, place }: StatementOf<'while'>, context: Context): Step {
  const { machine } = context.scope;
  const holds = noteEffects(compileCondition(condition, context.scope), context).run;
  const pass = compileBlock(body, { ...context, inLoop: true, inSwitch: false });
  return () => {
    while (holds()) {
      machine.step(place);
      const jump = pass();
      if (jump === BREAK) break;
      if (jump === RETURN) return RETURN;
    }
    return NEXT;
  };
}

function compileFor({ name, start, operator, bound, body, place }: StatementOf<'for'>, context: Context): Step {
  const { scope } = context;
  const { machine } = scope;
  const first = typed(start, 'int', `the start of "${name}"`, context);
  const boundCode = noteEffects(compileExpression(bound, scope), context);
  if (!boundCode.pure) machine.trap('the bound of a loop has effects, and may run once or on every pass', place);
  const limit = convert(boundCode, 'int', `the bound of "${name}"`, place, machine) as () => number;
  const counter = declareLocal(name, 'int', false, place, context) as { value: number };
  const pass = compileBlock(body, { ...context, inLoop: true, inSwitch: false });
  const stride = operator.startsWith('<') ? 1 : -1;
  const overshoot = operator.endsWith('=') ? 1 : 0;
  return () => {
    counter.value = first() as number;
    let end = limit();
    while ((counter.value - end) * stride < overshoot) {
      machine.step(place);
      const jump = pass();
      if (jump === BREAK) break;
      if (jump === RETURN) return RETURN;
      counter.value += stride;
      const now = limit();
      if (now !== end) machine.trap('the bound of this loop changed, and the game may not read it again', place);
      end = now;
    }
    return NEXT;
  };
}

function compileSwitch({ subject, cases, otherwise, place }: StatementOf<'switch'>, context: Context): Step {
  const { scope } = context;
  const inner = { ...context, inSwitch: true };
  const { type, run } = noteEffects(compileExpression(subject, scope), context);
  let value: unknown;
  const held: Compiled = { type, pure: true, run: () => value };
  const branches = cases.map(({ label, body }) => {
    const code = noteEffects(compileExpression(label, scope), context);
    if (code.type === 'bool') throw errorAt(label.place, 'a bool as a case silently stops all XS');
    return { matches: comparison('==', held, code, place, scope.machine), step: compileBlock(body, inner) };
  });
  const fallback = compileBlock(otherwise, inner);
  return () => {
    value = run();
    const jump = (branches.find((branch) => branch.matches())?.step ?? fallback)();
    return jump === BREAK ? NEXT : jump;
  };
}

function compileReturn({ value, place }: StatementOf<'return'>, context: Context): Step {
  const { result, owner } = context;
  const type = owner.leaksBool ? 'bool' : owner.returns;
  if (!value && owner.returns === 'void') return () => RETURN;
  if (!value || type === 'void') throw errorAt(place, `${owner.name} must return ${value ? 'nothing' : 'a value'}`);
  const run = typed(value, type, `the result of ${owner.name}`, context);
  return () => ((result.value = run()), RETURN);
}
