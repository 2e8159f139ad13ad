import { judge } from '@/lib/draft/legality';
import { viewAfter } from '@/lib/draft/replay';
import { chooserOf } from '@/lib/draft/secrets';
import { isChoiceTurn, type CategoryLimit, type Preset, type Turn } from '../preset';
import { revealIndex } from '../reveals';

export type Limit = CategoryLimit & { id: number };

/** Options that no rule tells apart. */
export interface Kind {
  options: string[];
  limits: Limit[];
  /** Kinds of one shape are treated alike, but each has limits of its own, so they can stand in for one another. */
  shape: number;
}

/** What choosing an option in one turn does to the same option in another, as far as that turn's chooser sees. */
export type Effect = 'blocks' | 'supplies' | 'removes';

/** A choice turn, with all that ties it to the others. */
export interface Step {
  index: number;
  turn: Turn;
  /** A snipe or steal, which needs a copy that the opponent holds. */
  takes: boolean;
  /** The index of the other turn of its pair. */
  partner: number | undefined;
  offers: Set<Kind>;
  /** The limits that can close one of its kinds. */
  limits: Set<Limit>;
  /** By the index of the turn that is affected. */
  effects: (Effect | undefined)[];
  /** By the same index: whether this choice counts towards the limits there. */
  counted: boolean[];
}

export interface Model {
  kinds: Kind[];
  steps: Step[];
}

/** Works out reveals, resets, views and exclusivities once, so that a search need know nothing of them. */
export function modelOf(preset: Preset): Model {
  const { turns } = preset;
  const steps = turns.flatMap((turn, index): Step[] => {
    if (!isChoiceTurn(turn)) return [];
    const takes = turn.action === 'snipe' || turn.action === 'steal';
    const partner = turn.parallel ? index + 1 : turns[index - 1]?.parallel ? index - 1 : undefined;
    return [{ index, turn, takes, partner, offers: new Set(), limits: new Set(), effects: [], counted: [] }];
  });
  const kinds = sortIntoKinds(preset, steps);
  for (const step of steps) {
    const limits = step.takes ? [] : [...step.offers].flatMap((kind) => kind.limits);
    step.limits = new Set(limits.filter(({ action }) => action === 'pick' || step.turn.action === 'ban'));

    const shownFrom = step.turn.hidden ? revealIndex(turns, step.index) : 0;
    const reset = turns.findIndex(({ action }, index) => index > step.index && action === 'reset-limits');
    for (const other of steps) {
      const seen = other.index >= shownFrom || chooserOf(step.turn) === chooserOf(other.turn);
      if (!seen || !mayPrecede(step, other)) continue;
      step.effects[other.index] = effectOf(step, other);
      step.counted[other.index] = reset < 0 || other.index < reset;
    }
  }
  return { kinds, steps };
}

export function mayPrecede(step: Step, other: Step): boolean {
  return step.index < other.index || step.partner === other.index;
}

/** Whether `step`, choosing from the limit's category, leaves `other` less of that limit. */
export function spends(step: Step, limit: Limit, other: Step): boolean {
  return step.counted[other.index] === true && step.turn.action === limit.action && other.limits.has(limit);
}

/** The target, and every step that has a bearing on it, directly or through others. In turn order. */
export function stepsBehind(target: Step, steps: Step[]): Step[] {
  const found = new Set([target]);
  for (const other of found) {
    for (const step of steps) if (!found.has(step) && bearsOn(step, other)) found.add(step);
  }
  return steps.filter((step) => found.has(step));
}

function bearsOn(step: Step, other: Step): boolean {
  return [...step.offers].some(
    (kind) =>
      (step.effects[other.index] && other.offers.has(kind)) || kind.limits.some((limit) => spends(step, limit, other)),
  );
}

/** Also fills in each step's `offers`. Categories without a limit that the same turns offer make one kind. */
function sortIntoKinds(preset: Preset, steps: Step[]): Kind[] {
  const limits = preset.limits.map((limit, id) => ({ ...limit, id }));
  const listed = new Map(steps.map((step) => [step, new Set(step.turn.categories)]));
  const kinds = new Map<string, Kind>();
  const shapes = new Map<string, number>();
  for (const pool of preset.pools) {
    const elsewhere = new Set(
      preset.pools.flatMap((other) => (other === pool ? [] : other.options.map((o) => o.category))),
    );
    for (const { id, category } of pool.options) {
      const offering = steps.filter((step) => step.turn.poolId === pool.id && listed.get(step)?.has(category));
      const own = limits.filter((limit) => limit.category === category);
      const treatment = `${offering.map(({ index }) => index).join()} ${own.map(({ action }) => action).join()}`;
      const key = own.length > 0 ? `${treatment} ${category}` : treatment;
      // A limit that another pool shares ties two kinds together, so neither can be swapped alone.
      const shapeKey = elsewhere.has(category) ? key : treatment;
      const shape = shapes.get(shapeKey) ?? shapes.size;
      shapes.set(shapeKey, shape);

      const kind = kinds.get(key) ?? { options: [], limits: own, shape };
      kinds.set(key, kind);
      kind.options.push(id);
      for (const step of offering) step.offers.add(kind);
    }
  }
  return [...kinds.values()];
}

function effectOf({ turn, takes }: Step, other: Step): Effect | undefined {
  if (!other.takes) return !takes && blocks(turn, other.turn) ? 'blocks' : undefined;
  if (turn.owner === other.turn.owner) return takes ? 'removes' : undefined;
  return turn.owner !== 'none' && (turn.action === 'pick' || turn.action === 'steal') ? 'supplies' : undefined;
}

const blocking = new Map<string, boolean>();

/** Asks the real rules, in a draft with one option, so that the table of exclusivities exists only there. */
function blocks(earlier: Turn, { owner, action }: Turn): boolean {
  const key = `${earlier.owner} ${earlier.action} ${earlier.exclusivity} ${owner} ${action}`;
  let answer = blocking.get(key);
  if (answer === undefined) {
    const preset: Preset = {
      name: '',
      pools: [{ id: '', name: '', kind: 'list', options: [{ id: 'x', name: 'x', category: '' }] }],
      turns: [{ ...earlier, hidden: false, parallel: false }],
      limits: [],
    };
    answer = judge(viewAfter(preset, [{ turn: 0, option: 'x' }], 'spectator'), { owner, action })('x') !== null;
    blocking.set(key, answer);
  }
  return answer;
}
