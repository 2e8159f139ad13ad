import { errorAt, located } from '../refusal';
import type { BuiltIn } from './built-in';
import type { Machine } from './machine';
import type { ScriptFunction, Variable } from './scope';
import type { Value } from './values';

type Argument = () => Value;

const MAX_CALL_DEPTH = 200;

/** Calls with few arguments, which are nearly all, allocate nothing. */
export function callBuiltIn({ run }: BuiltIn, args: Argument[], place: string): () => unknown {
  const [a, b, c] = args as [Argument, Argument, Argument];
  const direct = [() => run(), () => run(a()), () => run(a(), b()), () => run(a(), b(), c())];
  const call = direct[args.length] ?? (() => run(...args.map((arg) => arg())));
  return () => {
    try {
      return call();
    } catch (error) {
      throw located(error, place);
    }
  };
}

export function callFunction(target: ScriptFunction, args: Argument[], place: string, machine: Machine): () => unknown {
  const { parameters } = target;
  let depth = 0;
  const reenter = (): unknown => {
    machine.trap(`${target.name} calls itself, and the game's stack depth is not documented`, place);
    if (++depth > MAX_CALL_DEPTH) throw errorAt(place, `${target.name} calls itself over ${MAX_CALL_DEPTH} deep`);
    const result = target.reenter(args.map((arg) => arg()));
    depth--;
    return result;
  };
  // An argument may itself call the target, so no parameter is set until all the arguments are known.
  // Only recursion, which strict code lacks, can reach this call again meanwhile.
  const reused = machine.lenient ? undefined : args.map((): Value => 0);
  return () => {
    machine.step(place);
    if (target.running) return reenter();
    const values = reused ?? [];
    for (let i = 0; i < args.length; i++) values[i] = (args[i] as Argument)();
    for (let i = 0; i < args.length; i++) (parameters[i] as Variable).value = values[i];
    return target.run();
  };
}
