import { MAX_NAME_LENGTH } from '@/lib/limits';

/** Captains Mode had no limit on names. */
export function cutName(name: string): string {
  return [...name].slice(0, MAX_NAME_LENGTH).join('');
}
