import { checkOptions } from './check-options';
import { checkSize } from './check-size';
import { checkTurns } from './check-turns';
import { isDefaultClock } from './clock';
import {
  DEFAULT_POOL_ID,
  DEFAULT_POOL_NAME,
  isChoiceTurn,
  type Preset,
  type Turn,
  type UncheckedPreset,
} from './preset';
import { warning, type Problem, type Warning } from './problem';
import { turnWarnings } from './turn-warnings';

export type PresetCheck = { ok: true; preset: Preset; warnings: Warning[] } | { ok: false; problems: Problem[] };

/** The only way to a `Preset` that is yet to be played: gives it in normal form, or every reason to refuse it. */
export function checkPreset(unchecked: UncheckedPreset): PresetCheck {
  const excess = checkSize(unchecked);
  if (excess.length > 0) return { ok: false, problems: excess };
  const problems = [...checkTurns(unchecked.turns), ...checkOptions(unchecked)];
  if (problems.length > 0) return { ok: false, problems };

  // checkTurns has refused spectators, which are all that sets the two types apart.
  const preset = normalise(unchecked as Preset);
  const warnings = [
    ...(preset.name.trim() === '' ? [warning('unnamed')] : []),
    ...unchecked.limits
      .filter(({ max }) => max !== wholeLimit(max))
      .map(({ category, max }) => warning('oddLimit', { category, max, used: wholeLimit(max) })),
    ...turnWarnings(preset),
  ];
  return { ok: true, preset, warnings };
}

/** The count at which a limit is reached. */
function wholeLimit(max: number): number {
  return Math.max(0, Math.ceil(max));
}

/** Irons out differences that have no effect on play. */
export function normalise({ name, pools, turns, limits, clock }: Preset): Preset {
  const sole = pools.length === 1;
  const poolIds = new Set(pools.map(({ id }) => id));
  const poolOf = ({ poolId }: Turn): string => (poolIds.has(poolId) ? poolId : (pools[0]?.id ?? DEFAULT_POOL_ID));
  return {
    name,
    pools: sole ? pools.map((pool) => ({ ...pool, id: DEFAULT_POOL_ID, name: DEFAULT_POOL_NAME })) : pools,
    turns: turns.map((turn): Turn => {
      const poolId = sole ? DEFAULT_POOL_ID : poolOf(turn);
      const control = !isChoiceTurn(turn);
      return { ...turn, poolId, ...(control && { owner: 'none', hidden: false }) };
    }),
    limits: limits.map((limit) => ({ ...limit, max: wholeLimit(limit.max) })),
    ...(clock && !isDefaultClock(clock) && { clock }),
  };
}
