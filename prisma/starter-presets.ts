import { RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { MAPS } from '@/lib/catalog/maps';
import { blindPair, newTurn } from '@/lib/preset/new-turn';
import {
  DEFAULT_POOL_ID,
  DEFAULT_POOL_NAME,
  type ChoiceAction,
  type Pool,
  type Preset,
  type Turn,
} from '@/lib/preset/preset';

const pool = { id: DEFAULT_POOL_ID, name: DEFAULT_POOL_NAME };
const civilisations: Pool = { ...pool, kind: 'civilisations', options: [...RANKED_CIVILISATIONS] };
const maps = (...names: string[]): Pool => ({
  ...pool,
  kind: 'list',
  options: MAPS.filter(({ name }) => names.includes(name)),
});

const preset = (name: string, options: Pool, ...runs: (Turn | Turn[])[]): Preset => ({
  name,
  pools: [options],
  turns: runs.flat(),
  limits: [],
});

/** One turn for each letter: A is the host, B the guest. */
const inOrder = (action: ChoiceAction, order: string): Turn[] =>
  [...order].map((letter) => newTurn(letter === 'A' ? 'host' : 'guest', action));

const blindPicks = (count: number): Turn[] =>
  Array.from({ length: count }, () => blindPair('pick', { exclusivity: 'exclusive' })).flat();

const reveal = newTurn('none', 'reveal-all');
const decider = newTurn('none', 'pick');
const randomBan = newTurn('none', 'ban');

const NINE_MAPS = [
  'Acropolis',
  'Arabia',
  'Arena',
  'Four Lakes',
  'Gold Rush',
  'Golden Pit',
  'Hideout',
  'Islands',
  'Nomad',
];

/** By id. Links hold these ids, so they stay; the underscore keeps them apart from generated ones. */
export const STARTER_PRESETS: Record<string, Preset> = {
  blind_pick: preset('Quick blind pick, 1v1', civilisations, blindPicks(1), reveal),
  bo3_maps: preset(
    'Best of 3 maps with a random decider',
    maps(...NINE_MAPS),
    inOrder('ban', 'AB'),
    inOrder('pick', 'BA'),
    inOrder('ban', 'AB'),
    decider,
  ),
  bo5_maps: preset(
    'Best of 5 maps, banned down to a decider',
    maps(...NINE_MAPS, 'Atacama', 'Black Forest'),
    inOrder('ban', 'AB'),
    inOrder('pick', 'ABBA'),
    inOrder('ban', 'BABA'),
    decider,
  ),
  bo3_civs: preset(
    'Best of 3 civilisations, open picks',
    civilisations,
    [randomBan, randomBan],
    inOrder('ban', 'ABBA'),
    inOrder('pick', 'ABBAABBA'),
  ),
  bo5_civs: preset(
    'Best of 5 civilisations, hidden picks and snipes',
    civilisations,
    inOrder('ban', 'ABBA'),
    blindPicks(2),
    reveal,
    inOrder('pick', 'ABBAABBAAB'),
    blindPair('snipe'),
    reveal,
  ),
};
