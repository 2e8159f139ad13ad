import type { Fault } from './fault';

export type ErrorCode =
  /** The input is wrong, and the message says how. */
  | 'bad-input'
  /** The input is over one of the site's limits. */
  | 'too-large'
  /** It does not exist, or the caller may not know that it does. */
  | 'not-found'
  /** The site cannot start with these settings or this data folder. */
  | 'bad-setup';

/** A failure whose one-line message is meant for the person who caused it. */
export class AppError extends Error {
  override readonly name = 'AppError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The message for translating, where a page shows it. */
    readonly fault?: Fault,
  ) {
    super(message);
  }
}

/** Next and the server are bundled apart, each with its own copy of the class, so `instanceof` would not do. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && error.name === 'AppError';
}
