import { MAX_NAME_LENGTH } from '@/lib/limits';
import type { UncheckedPreset } from './preset';
import { problem, type Problem } from './problem';

const MAX_TURNS = 500;
const MAX_POOLS = 100;
export const MAX_OPTIONS = 2000;

export function checkCounts({ turns, pools, options }: { turns: number; pools: number; options: number }): Problem[] {
  return [
    ...(turns > MAX_TURNS ? [problem('tooManyTurns', { count: turns, limit: MAX_TURNS })] : []),
    ...(pools > MAX_POOLS ? [problem('tooManyPools', { count: pools, limit: MAX_POOLS })] : []),
    ...(options > MAX_OPTIONS ? [problem('tooManyOptions', { count: options, limit: MAX_OPTIONS })] : []),
  ];
}

export function checkSize({ name, pools, turns }: UncheckedPreset): Problem[] {
  const options = pools.flatMap((pool) => pool.options);
  const excess = checkCounts({ turns: turns.length, pools: pools.length, options: options.length });
  if (excess.length > 0) return excess;

  const names = new Set([
    name,
    ...pools.flatMap((pool) => [pool.id, pool.name]),
    ...options.flatMap((option) => [option.id, option.name, option.category]),
  ]);
  return [...names].flatMap((text) => {
    const count = [...text].length;
    return count > MAX_NAME_LENGTH ? [problem('nameTooLong', { name: text, count, limit: MAX_NAME_LENGTH })] : [];
  });
}
