import { AppError } from '@/lib/app-error';

/** Thrown by code that knows what went wrong but not where. The caller that knows the place passes it to `located`. */
export class Refusal extends Error {}

export function refuse(cause: string): never {
  throw new Refusal(cause);
}

export function errorAt(place: string, cause: string): AppError {
  return new AppError('bad-input', `${place}: ${cause}.`);
}

export function located(error: unknown, place: string): unknown {
  return error instanceof Refusal ? errorAt(place, error.message) : error;
}
