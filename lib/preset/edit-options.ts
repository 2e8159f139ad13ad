import { CIVILISATION_IDS } from '@/lib/catalog/civilisations';
import { DEFAULT_CATEGORY, isChoiceAction, type CategoryLimit, type Option, type Pool, type Preset } from './preset';

// These work on presets in the middle of an edit, which may not pass the checks.

export function categoriesIn(options: readonly Option[]): string[] {
  return [...new Set(options.map(({ category }) => category))];
}

/** Whether a mask can stand for the option without losing anything. */
function fitsMask({ id, name, category, images, i18nPrefix }: Option): boolean {
  return (
    CIVILISATION_IDS.includes(id) && name === id && category === DEFAULT_CATEGORY && !images && i18nPrefix === undefined
  );
}

/** Replaces a pool's options. Turns that could choose anything in it still can; narrower ones are left alone. */
export function setPoolOptions(preset: Preset, poolId: string, options: Option[]): Preset {
  const before = categoriesIn(preset.pools.find(({ id }) => id === poolId)?.options ?? []);
  const after = categoriesIn(options);
  const kind = options.length > 0 && options.every(fitsMask) ? 'civilisations' : 'list';
  const turns = preset.turns.map((turn) => {
    const tookAll =
      before.length > 0 ? before.every((name) => turn.categories.includes(name)) : turn.categories.length === 0;
    return isChoiceAction(turn.action) && turn.poolId === poolId && tookAll ? { ...turn, categories: after } : turn;
  });
  const pools = preset.pools.map((pool): Pool => (pool.id === poolId ? { ...pool, kind, options } : pool));
  return dropLostCategories({ ...preset, pools, turns });
}

/** A control turn's categories have no effect and are not shown, but one that no option has would be refused. */
function dropLostCategories(preset: Preset): Preset {
  const offered = new Set(categoriesIn(preset.pools.flatMap((pool) => pool.options)));
  const turns = preset.turns.map((turn) =>
    isChoiceAction(turn.action) ? turn : { ...turn, categories: turn.categories.filter((name) => offered.has(name)) },
  );
  return { ...preset, turns };
}

/** An empty pool, with the kind of id that Captains Mode gives further pools. */
export function newPool({ pools }: Preset, name: string): Pool {
  let number = 2;
  while (pools.some(({ id }) => id === `pool-${number}`)) number++;
  return { id: `pool-${number}`, name, kind: 'list', options: [] };
}

export function removePool(preset: Preset, poolId: string): Preset {
  return dropLostCategories({ ...preset, pools: preset.pools.filter(({ id }) => id !== poolId) });
}

/** No `max` means no limit. */
export function setLimit(
  preset: Preset,
  action: CategoryLimit['action'],
  category: string,
  max: number | undefined,
): Preset {
  const others = preset.limits.filter((limit) => limit.action !== action || limit.category !== category);
  return { ...preset, limits: max === undefined ? others : [...others, { action, category, max }] };
}
