import { cpus } from 'node:os';
import { measureArt } from './bench/art';
import { measureBracket } from './bench/bracket';
import { measureRates } from './bench/rates';
import { measureSearch } from './bench/search';
import { measureStuck } from './bench/stuck';
import { measureTetris } from './bench/tetris';

console.log(`Node ${process.versions.node}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const { name, value, limit } of [
  ...(await measureTetris()),
  ...measureStuck(),
  ...(await measureArt()),
  ...(await measureRates()),
  ...(await measureSearch()),
  ...(await measureBracket()),
]) {
  const missed = limit !== undefined && !(value <= limit);
  const verdict = limit === undefined ? '' : `  limit ${limit}${missed ? ', MISSED' : ''}`;
  console.log(`${name.padEnd(44)}${String(Number(value.toFixed(1))).padStart(8)}${verdict}`);
  if (missed) process.exitCode = 1;
}
