import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../project-root';

/** Runs the bundled command line, which `npm test` builds first. */
export function runCli(...args: string[]) {
  return spawnSync(process.execPath, [join(PROJECT_ROOT, 'dist/cli.js'), ...args], { encoding: 'utf8' });
}
