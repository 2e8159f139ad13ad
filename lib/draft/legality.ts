import {
  allOptions,
  DEFAULT_CATEGORY,
  opponent,
  type Option,
  type Party,
  type Preset,
  type Turn,
} from '@/lib/preset/preset';
import { isReserved } from '@/lib/preset/reserved-ids';
import { holdings } from './holdings';
import type { Obstacle } from './refusal';
import { turnAt } from './turn-order';
import type { DraftView } from './view';

/** A choice to be judged. Any choice turn is one; without pool and categories, every option is on offer. */
export type Attempt = Pick<Turn, 'owner' | 'action'> & Partial<Pick<Turn, 'poolId' | 'categories'>>;

/** Says why an option is not legal, or null if it is. */
export type Judge = (optionId: string) => Obstacle | null;

/** The one source of legality. It takes a view, so a choice that is masked for the chooser counts for nothing. */
export function judge(view: DraftView, attempt: Attempt): Judge {
  const { action, poolId, categories } = attempt;
  const index = optionIndex(view.preset);
  const byHistory = action === 'pick' || action === 'ban' ? judgePickOrBan(view, attempt) : judgeTarget(view, attempt);
  return (optionId) => {
    const found = index.get(optionId);
    if (!found) return 'unknown-option';
    if (poolId !== undefined && found.poolId !== poolId) return 'not-offered';
    if (categories && !categories.includes(found.option.category)) return 'not-offered';
    return byHistory(found.option);
  };
}

export function legalOptions(view: DraftView, attempt: Attempt): string[] {
  const obstacleTo = judge(view, attempt);
  return allOptions(view.preset)
    .map((option) => option.id)
    .filter((id) => !obstacleTo(id));
}

export function findOption(preset: Preset, optionId: string): Option | undefined {
  return optionIndex(preset).get(optionId)?.option;
}

/** What to show for a recorded choice. An imported draft that was edited by hand can name what its preset lacks. */
export function chosenOption(preset: Preset, id: string): Option | undefined {
  return findOption(preset, id) ?? (isReserved(id) ? undefined : { id, name: id, category: DEFAULT_CATEGORY });
}

function judgeTarget(view: DraftView, { owner }: Attempt): (option: Option) => Obstacle | null {
  const targets = owner === 'none' ? [] : holdings(view).filter((copy) => copy.side === opponent(owner));
  return (option) => {
    const copies = targets.filter((copy) => copy.option === option.id);
    if (copies.length === 0) return 'never-held';
    return copies.every((copy) => copy.lostTo) ? 'no-longer-held' : null;
  };
}

function judgePickOrBan({ preset, events }: DraftView, attempt: Attempt): (option: Option) => Obstacle | null {
  const blocked = new Map<string, Obstacle>();
  const sinceReset = new Map<string, number>();
  for (const event of events) {
    const earlier = turnAt(preset, event.turn);
    if (earlier.action === 'reset-limits') sinceReset.clear();
    const option = event.type === 'choice' && findOption(preset, event.option);
    if (!option || (earlier.action !== 'pick' && earlier.action !== 'ban')) continue;
    const tally = preset.limits.length > 0 && `${earlier.action} ${option.category}`;
    if (tally) sinceReset.set(tally, (sinceReset.get(tally) ?? 0) + 1);
    const obstacle = blockLeftBy(earlier, attempt);
    if (obstacle) blocked.set(option.id, obstacle);
  }

  const full = new Map<string, Obstacle>();
  for (const { action, category, max } of preset.limits) {
    // Banning is pointless where nothing more can be picked, so a pick limit stops bans too.
    const applies = action === 'pick' || attempt.action === 'ban';
    if (applies && (sinceReset.get(`${action} ${category}`) ?? 0) >= max) full.set(category, `${action}-limit`);
  }
  return (option) => blocked.get(option.id) ?? full.get(option.category) ?? null;
}

/** What an earlier pick or ban of an option means for a new one of the same option. */
function blockLeftBy(earlier: Turn, { owner, action }: Attempt): Obstacle | null {
  if (earlier.exclusivity === 'global') return earlier.action === 'pick' ? 'picked-globally' : 'banned-globally';
  const exclusive = earlier.exclusivity === 'exclusive';
  const own = earlier.owner === owner;
  const opposed = areOpponents(earlier.owner, owner);

  if (earlier.action === 'pick') {
    if (action === 'pick') return exclusive && own ? 'own-exclusive-pick' : null;
    return exclusive && opposed ? 'opponent-exclusive-pick' : null;
  }
  if (earlier.owner === 'none') {
    // An exclusive ban by nobody blocks nothing in Captains Mode, and recorded drafts may rely on that.
    return !exclusive && action === 'pick' && !own ? 'banned-for-captains' : null;
  }
  if (action === 'pick') return opposed ? 'banned-by-opponent' : null;
  return exclusive && own ? 'own-exclusive-ban' : null;
}

function areOpponents(a: Party, b: Party): boolean {
  return a !== 'none' && b === opponent(a);
}

type OptionIndex = Map<string, { option: Option; poolId: string }>;

const indexes = new WeakMap<Preset, OptionIndex>();

function optionIndex(preset: Preset): OptionIndex {
  let index = indexes.get(preset);
  if (!index) {
    index = new Map(
      preset.pools.flatMap((pool) => pool.options.map((option) => [option.id, { option, poolId: pool.id }])),
    );
    indexes.set(preset, index);
  }
  return index;
}
