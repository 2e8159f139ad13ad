import { errorAt } from '../refusal';
import type { BuiltIn } from './built-in';
import { callFunction } from './calls';
import { defineFunction, defineGlobal } from './compile-definition';
import { compileExpression } from './compile-expression';
import { coreBuiltIns } from './core-built-ins';
import type { Machine } from './machine';
import { parseDefinitions } from './parse';
import { parseCall } from './parse-expression';
import { Scope, type ScriptFunction } from './scope';
import type { ExpressionOf } from './syntax';
import { TokenReader } from './token-reader';
import { tokenise, type Source } from './tokens';

/** What a script-call box does when its trigger reaches it. */
export interface Box {
  asEffect: () => () => unknown;
  asCondition: () => () => boolean;
}

interface Entry {
  run: () => unknown;
  givesBool: boolean;
}

/** All the XS of a scenario. The game gathers its script file and its boxes into one script, in order. */
export class Program {
  /** Whether any box defines something. */
  embedded = false;
  /** As when the game fails to compile the script: boxes then do nothing, and are false as conditions. */
  halted = false;
  private readonly scope: Scope;

  constructor(
    private readonly machine: Machine,
    gameBuiltIns: Record<string, BuiltIn>,
  ) {
    this.scope = new Scope(machine, new Map(Object.entries({ ...coreBuiltIns(machine), ...gameBuiltIns })));
  }

  names(builtIn: string): boolean {
    return this.scope.builtInsNamed.has(builtIn);
  }

  addFile(name: string, text: string): void {
    this.define(this.read({ name, text, inBox: false }));
  }

  /** Adds what the box defines. Use the result once every box is added, as it may name a function of a later one. */
  addBox(name: string, text: string): Box {
    const reader = this.read({ name, text, inBox: true });
    const { place } = reader;
    let entry: () => Entry;
    if (reader.peek(1).text === '(') {
      const call = parseCall(reader);
      reader.take(';');
      if (reader.peek().kind !== 'end') reader.unexpected('the end of the box');
      entry = () => this.entryForCall(call);
    } else {
      const functions = this.define(reader);
      this.embedded = true;
      entry = () => this.entryForDefinitions(functions, place);
    }
    return {
      asEffect: () => this.unlessHalted(entry().run),
      asCondition: () => {
        const { run, givesBool } = entry();
        if (!givesBool) throw errorAt(place, 'a script-call condition must return a bool');
        return this.unlessHalted(run as () => boolean);
      },
    };
  }

  runMain(): void {
    const main = this.scope.functions.get('main');
    if (main) this.unlessHalted(this.callWithDefaults(main, 'main'))();
  }

  private unlessHalted<Result>(run: () => Result): () => Result | false {
    return () => !this.halted && run();
  }

  private read(source: Source): TokenReader {
    return new TokenReader(tokenise(source, this.machine), this.machine);
  }

  private define(reader: TokenReader): ScriptFunction[] {
    return parseDefinitions(reader).flatMap((definition) => {
      if (definition.kind === 'function') return [defineFunction(definition, this.scope)];
      defineGlobal(definition, this.scope);
      return [];
    });
  }

  private entryForCall(call: ExpressionOf<'call'>): Entry {
    if (call.args.length > 0) this.machine.trap('a box that calls with arguments silently stops all XS', call.place);
    const { run, type } = compileExpression(call, this.scope);
    return { run, givesBool: type === 'bool' || this.scope.functions.get(call.name)?.leaksBool === true };
  }

  private entryForDefinitions(functions: ScriptFunction[], place: string): Entry {
    const [first] = functions;
    if (!first) return { run: () => undefined, givesBool: false };
    const call = this.callWithDefaults(first, place);
    if (functions.length === 1 || this.machine.lenient) {
      return { run: call, givesBool: first.returns === 'bool' || first.leaksBool };
    }
    const harmless = first.pure && functions.at(-1)?.pure;
    const cause = 'the game may call the first or the last function of this box, so neither may have effects';
    return { run: harmless ? call : () => this.machine.trap(cause, place), givesBool: false };
  }

  private callWithDefaults(target: ScriptFunction, place: string): () => unknown {
    const args = target.defaults.map((value) => () => value);
    return callFunction(target, args, place, this.machine);
  }
}
