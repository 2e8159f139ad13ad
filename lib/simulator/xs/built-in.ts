import type { Type, Value, ValueOf, ValueType } from './values';

export interface BuiltIn {
  returns: Type;
  parameters: readonly ValueType[];
  /** Values for the last parameters, which may be left out. */
  defaults: readonly Value[];
  /** Changes nothing, so it does not matter whether or how often the game calls it. */
  pure: boolean;
  run: (...args: unknown[]) => unknown;
}

export type BuiltIns = ReadonlyMap<string, BuiltIn>;

type Define = <Returns extends Type, const Parameters extends readonly ValueType[]>(
  returns: Returns,
  parameters: Parameters,
  run: (...args: { -readonly [I in keyof Parameters]: ValueOf[Parameters[I]] }) => ValueOf[Returns],
  defaults?: readonly Value[],
) => BuiltIn;

function definer(pure: boolean): Define {
  return (returns, parameters, run, defaults = []) => ({
    returns,
    parameters,
    defaults,
    pure,
    run: run as unknown as BuiltIn['run'],
  });
}

/** A built-in that only reads. */
export const query = definer(true);

/** A built-in that changes something. */
export const command = definer(false);
