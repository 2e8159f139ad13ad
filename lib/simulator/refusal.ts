import { AppError } from '@/lib/app-error';

/** Thrown by code that knows what went wrong but not where. The caller that knows the place passes it to `located`. */
class Refusal extends Error {}

export function refuse(cause: string): never {
  throw new Refusal(cause);
}

export function errorAt(place: string, cause: string): AppError {
  return new AppError('bad-input', `${place}: ${cause}.`);
}

export function located(error: unknown, place: string): unknown {
  // Nesting and recursion each have a limit, but their product, or a long chain of calls, can still fill the stack.
  if (error instanceof RangeError && error.message.includes('call stack')) return errorAt(place, 'calls go too deep');
  return error instanceof Refusal ? errorAt(place, error.message) : error;
}
