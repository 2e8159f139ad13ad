import { errorAt } from '../refusal';
import type { BuiltIns } from './built-in';
import type { Machine } from './machine';
import type { Type, Value, ValueType } from './values';

/** Every variable, local or not, has one fixed cell, which compiled code reaches without a look-up. */
export interface Variable {
  readonly type: ValueType;
  /** Undefined while the variable's declaration has not run. */
  value: Value | undefined;
  readonly constant: boolean;
  /** The block that declares it, unless it outlives calls (a global or a static). */
  readonly block?: Block;
}

export interface Block {
  open: boolean;
}

export interface ScriptFunction {
  readonly name: string;
  readonly returns: Type;
  readonly parameters: Variable[];
  readonly defaults: Value[];
  readonly mutable: boolean;
  /** Changes nothing but its own locals. */
  pure: boolean;
  /** Runs the body with whatever the parameters hold. */
  run: () => unknown;
  /** Runs it again from inside itself. */
  reenter: (args: Value[]) => unknown;
  running: boolean;
  /** A void function that ends by calling a bool function, whose result the game then uses. */
  leaksBool: boolean;
}

/** Checked and compiled code. */
export interface Compiled<Result = unknown> {
  type: Type;
  run: () => Result;
  pure: boolean;
  /** Set when the code only reads this variable, so that operators can skip a call. */
  variable?: Variable;
}

const TAKEN_BY_GAME =
  /^(c[A-Z]\w*|xs[A-Z]\w*|abs|pow|exp|ln|dist|round|floor|ceil|sqrt|a?(sin|cos|tan)|ord|chr|hex|bin|fstr)$/;

/** The names visible at one point of a script. */
export class Scope {
  readonly globals = new Map<string, Variable>();
  readonly functions = new Map<string, ScriptFunction>();
  readonly builtInsNamed = new Set<string>();
  locals = new Map<string, Variable>();
  /** Locals that are read outside the block that declares them, and so may have no value. */
  unsure = new Set<Variable>();

  constructor(
    readonly machine: Machine,
    readonly builtIns: BuiltIns,
  ) {}

  variable(name: string, place: string): Variable {
    const variable = this.locals.get(name) ?? this.globals.get(name);
    if (!variable) throw errorAt(place, `"${name}" is not declared before this point`);
    return variable;
  }

  checkNewName(name: string, place: string): void {
    if (this.builtIns.has(name) || TAKEN_BY_GAME.test(name)) {
      this.machine.trap(`the name "${name}" may be taken by the game`, place);
    }
    if (this.locals.has(name)) this.machine.trap(`"${name}" is declared twice in one function`, place);
    if (this.globals.has(name) || this.functions.has(name)) this.machine.trap(`"${name}" is already defined`, place);
  }

  forgetLocals(): void {
    this.locals = new Map();
    this.unsure = new Set();
  }
}
