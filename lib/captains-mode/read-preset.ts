import { checkPreset } from '@/lib/preset/check-preset';
import { checkCounts } from '@/lib/preset/check-size';
import {
  DEFAULT_CATEGORY,
  DEFAULT_POOL_ID,
  DEFAULT_POOL_NAME,
  type Pool,
  type Preset,
  type UncheckedPreset,
  type UncheckedTurn,
} from '@/lib/preset/preset';
import { problem, type Problem, type Warning } from '@/lib/preset/problem';
import { decodeCivilisations } from './civilisation-mask';
import { readOption } from './old-option';
import { isJsonObject, presetSchema, typeProblem, type ParsedPreset } from './preset-schema';
import { FROM_OLD_ACTION, FROM_OLD_EXCLUSIVITY, FROM_OLD_ROLE } from './vocabulary';

type Refusal = { ok: false; problems: Problem[] };

export type PresetReading = { ok: true; preset: Preset; presetId?: string; warnings: Warning[] } | Refusal;

const refuse = (problems: Problem[]): Refusal => ({ ok: false, problems });

/** Reads a Captains Mode preset of any age, as strictly as the old API does. */
export function readPreset(json: unknown): PresetReading {
  const shape = readUncheckedPreset(json);
  if (!shape.ok) return shape;
  const { presetId } = shape;
  const checked = checkPreset(shape.preset);
  if (presetId && /\W/.test(presetId)) {
    return refuse([problem('badPresetId', { presetId }), ...(checked.ok ? [] : checked.problems)]);
  }
  return checked.ok && presetId ? { ...checked, presetId } : checked;
}

/** Checks the types and fills in the defaults, but does not ask whether the preset can be played. */
export function readUncheckedPreset(json: unknown): { ok: true; preset: UncheckedPreset; presetId?: string } | Refusal {
  if (json === undefined) return refuse([problem('noPreset')]);
  const excess = checkCounts(countEntries(json));
  if (excess.length > 0) return refuse(excess);

  const parsed = presetSchema.safeParse(json, { reportInput: true });
  if (!parsed.success) return refuse(parsed.error.issues.map(typeProblem));
  const { name, presetId, turns, categoryLimits, clock } = parsed.data;

  const pools: Pool[] = [];
  for (const pool of parsed.data.pools ?? [{ ...parsed.data, id: DEFAULT_POOL_ID, name: DEFAULT_POOL_NAME }]) {
    const mask = pool.encodedCivilisations;
    const options = mask ? decodeCivilisations(mask) : (pool.draftOptions ?? []).map(readOption);
    if (!options) return refuse([problem('unknownCivilisation', { mask: mask ?? '' })]);
    pools.push({ id: pool.id, name: pool.name, kind: mask ? 'civilisations' : 'list', options });
  }
  const limits = (['pick', 'ban'] as const).flatMap((action) =>
    (categoryLimits?.[action] ?? []).map(([category, max]) => ({ action, category, max })),
  );

  return { ok: true, preset: { name, pools, turns: turns.map(readTurn), limits, clock }, presetId };
}

/** The old API's `validationErrors`: each code once, ascending, and VLD_999 only where no other code applies. */
export function validationCodes(problems: Problem[]): string[] {
  const codes = [...new Set(problems.map(({ code }) => code))].sort();
  return codes.length > 1 ? codes.filter((code) => code !== 'VLD_999') : codes;
}

function countEntries(json: unknown): { turns: number; pools: number; options: number } {
  const list = (holder: unknown, key: string): unknown[] =>
    isJsonObject(holder) && Array.isArray(holder[key]) ? holder[key] : [];
  const holders = [json, ...list(json, 'pools')];
  return {
    turns: list(json, 'turns').length,
    pools: list(json, 'pools').length,
    options: holders.reduce<number>((sum, holder) => sum + list(holder, 'draftOptions').length, 0),
  };
}

function readTurn(turn: ParsedPreset['turns'][number]): UncheckedTurn {
  return {
    ...(turn.id !== undefined && { id: turn.id }),
    owner: FROM_OLD_ROLE[turn.player],
    executor: FROM_OLD_ROLE[turn.executingPlayer ?? turn.player],
    action: FROM_OLD_ACTION[turn.action],
    exclusivity: FROM_OLD_EXCLUSIVITY[turn.exclusivity],
    hidden: turn.hidden,
    parallel: turn.parallel,
    categories: turn.categories ?? [DEFAULT_CATEGORY],
    poolId: turn.poolId ?? DEFAULT_POOL_ID,
  };
}
