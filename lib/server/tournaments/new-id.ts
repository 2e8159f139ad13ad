import { randomLetters } from '../ids';

/** Nothing but its id protects an unlisted tournament or match, so ids are long enough not to be guessed. */
export function newId(): string {
  return randomLetters(12);
}
