import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program in the project's folder. It prints to standard error, which leaves standard output to the command
 * that the set-up precedes.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {void}
 */
export function run(command, args, options = {}) {
  const { status } = spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) throw new Error(`Set-up failed at: ${[command, ...args].join(' ')}`);
}

/**
 * Runs a script of an installed package.
 * @param {string} script its path below node_modules
 * @param {string[]} args
 * @param {Record<string, string>} [env]
 * @returns {void}
 */
export function runTool(script, args, env = {}) {
  run(process.execPath, [join(ROOT, 'node_modules', script), ...args], { env: { ...process.env, ...env } });
}
