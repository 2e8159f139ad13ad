import { randomInt } from 'node:crypto';
import { isUniqueViolation } from './db/errors';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** Captains Mode's tools find ids in links by pattern, so ids are letters only. */
export function randomLetters(length: number): string {
  return Array.from({ length }, () => LETTERS[randomInt(LETTERS.length)]).join('');
}

/** Runs `insert` with a new public id: five letters, and one more each time the database says that it is taken. */
export async function withFreshId<T>(insert: (id: string) => Promise<T>): Promise<T> {
  for (let length = 5; ; length++) {
    try {
      return await insert(randomLetters(length));
    } catch (error) {
      if (!isUniqueViolation(error) || length >= 10) throw error;
    }
  }
}
