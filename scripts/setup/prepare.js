import { realpathSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ROOT } from './run.js';

const PACKING = ['pack', 'publish', 'link'];

/**
 * npm runs `prepare` to make a package, and also after every `npm install` in a checkout, which needs no build. It
 * makes a git URL's package in a clone, away from the folder that the command was typed in.
 * @param {Record<string, string | undefined>} env
 * @returns {boolean}
 */
export function isMakingPackage({ INIT_CWD = ROOT, npm_command = '', npm_config_global }) {
  const typedHere = join(realpathSync(INIT_CWD), sep).startsWith(ROOT);
  return !typedHere || PACKING.includes(npm_command) || npm_config_global === 'true';
}
