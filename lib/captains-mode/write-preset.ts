import type { ClockRules } from '@/lib/preset/clock';
import type { Pool, Preset, Turn } from '@/lib/preset/preset';
import { encodeCivilisations } from './civilisation-mask';
import { writeOption, type OldOption } from './old-option';
import {
  TO_OLD_ACTION,
  TO_OLD_EXCLUSIVITY,
  TO_OLD_ROLE,
  type OldAction,
  type OldExclusivity,
  type OldRole,
} from './vocabulary';

export interface OldTurn {
  id: string;
  player: OldRole;
  action: OldAction;
  exclusivity: OldExclusivity;
  hidden: boolean;
  executingPlayer: OldRole;
  parallel: boolean;
  categories: string[];
  poolId?: string;
}

/** Exactly one of the two is present. */
interface OldOptions {
  encodedCivilisations?: string;
  draftOptions?: OldOption[];
}

export interface OldPreset extends OldOptions {
  name: string;
  presetId?: string;
  pools?: ({ id: string; name: string } & OldOptions)[];
  turns: OldTurn[];
  categoryLimits: Record<'pick' | 'ban', Record<string, number>>;
  /** Our addition, left out when it is Captains Mode's own clock. */
  clock?: ClockRules;
}

/** The normalised Captains Mode JSON. A single pool is written flat, which is all that most tools read. */
export function writePreset(preset: Preset, presetId?: string): OldPreset {
  const solePool = preset.pools.length === 1 ? preset.pools[0] : undefined;
  const freshId = turnIds(preset.turns);
  const limitsOn = (action: 'pick' | 'ban'): Record<string, number> =>
    Object.fromEntries(
      preset.limits.filter((limit) => limit.action === action).map(({ category, max }) => [category, max]),
    );
  return {
    name: preset.name,
    ...(presetId !== undefined && { presetId }),
    ...(solePool
      ? writeOptions(solePool)
      : { pools: preset.pools.map((pool) => ({ id: pool.id, name: pool.name, ...writeOptions(pool) })) }),
    turns: preset.turns.map((turn) => ({
      id: turn.id ?? freshId(),
      player: TO_OLD_ROLE[turn.owner],
      action: TO_OLD_ACTION[turn.action],
      exclusivity: TO_OLD_EXCLUSIVITY[turn.exclusivity],
      hidden: turn.hidden,
      executingPlayer: TO_OLD_ROLE[turn.executor],
      parallel: turn.parallel,
      categories: turn.categories,
      ...(!solePool && { poolId: turn.poolId }),
    })),
    categoryLimits: { pick: limitsOn('pick'), ban: limitsOn('ban') },
    ...(preset.clock && { clock: preset.clock }),
  };
}

function writeOptions({ kind, options }: Pool): OldOptions {
  return kind === 'civilisations'
    ? { encodedCivilisations: encodeCivilisations(options) }
    : { draftOptions: options.map(writeOption) };
}

/** Counts through UUIDs that no turn has, so that the same preset is always written the same way. */
function turnIds(turns: Turn[]): () => string {
  const taken = new Set(turns.map(({ id }) => id));
  let count = 0;
  return () => {
    for (;;) {
      const id = `00000000-0000-4000-8000-${String(++count).padStart(12, '0')}`;
      if (!taken.has(id)) return id;
    }
  };
}
