import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Whether npm's own record of node_modules has every locked package, as it does after a plain `npm install`.
 * @param {string} root
 * @returns {boolean}
 */
export function hasLockedPackages(root) {
  const record = join(root, 'node_modules/.package-lock.json');
  if (!existsSync(record)) return false;
  const [locked, present] = [packagesIn(join(root, 'package-lock.json')), packagesIn(record)];
  // Optional packages are mostly those of other platforms. With none at all, this platform's are missing too.
  const hasOptional = Object.values(present).some(({ optional }) => optional);
  return Object.entries(locked).every(([path, { version, optional }]) =>
    present[path] ? present[path].version === version : path === '' || (optional && hasOptional),
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, 'utf8')).packages;
}
