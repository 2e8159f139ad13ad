import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const SHARED_DATA = resolve(import.meta.dirname, '../../../shared/data');

/** Outside test data lives beside the project. Tests that read it are skipped where it is missing. */
export const hasSharedData = existsSync(SHARED_DATA);

export const sharedPath = (...parts: string[]) => join(SHARED_DATA, ...parts);

export const readSharedJson = (...parts: string[]) => JSON.parse(readFileSync(sharedPath(...parts), 'utf8'));

export function readSharedLines(name: string): any[] {
  const lines = readFileSync(sharedPath(name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
