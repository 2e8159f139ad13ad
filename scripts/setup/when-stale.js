import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './run.js';

const NOT_SHIPPED = /\.test\.ts$|^testing$/;

/**
 * Does `work` unless the `output` folder was made from the inputs as they are now.
 * @param {{ label: string, inputs: string[], output: string }} step
 * @param {() => void | Promise<void>} work
 * @returns {Promise<void>}
 */
export async function whenStale({ label, inputs, output }, work) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesBelow)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const fingerprint = hash.digest('hex');

  const stamp = join(ROOT, output, '.made-from');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(stamp, { force: true });
  if (process.env.npm_config_loglevel !== 'silent') console.error(`${label}…`);
  await work();
  writeFileSync(stamp, fingerprint);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesBelow(path) {
  const stats = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(ROOT, path))
    .filter((name) => !NOT_SHIPPED.test(name))
    .sort()
    .flatMap((name) => filesBelow(`${path}/${name}`));
}
