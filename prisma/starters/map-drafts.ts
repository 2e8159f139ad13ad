import { MAPS } from '@/lib/catalog/maps';
import { blindPair, inOrder, newTurn } from '@/lib/preset/new-turn';
import { DEFAULT_POOL_ID, DEFAULT_POOL_NAME, type Pool } from '@/lib/preset/preset';
import { reveal, starter, type Starter } from './starter';

const maps = (names: string[]): Pool => ({
  id: DEFAULT_POOL_ID,
  name: DEFAULT_POOL_NAME,
  kind: 'list',
  options: MAPS.filter(({ name }) => names.includes(name)),
});

const SEVEN = ['Arabia', 'Arena', 'Four Lakes', 'Gold Rush', 'Hideout', 'Islands', 'Nomad'];
const NINE = [...SEVEN, 'Acropolis', 'Golden Pit'];
const ELEVEN = [...NINE, 'Atacama', 'Black Forest'];

/** For series that open on Arabia. */
const HOME_MAPS = ELEVEN.filter((name) => name !== 'Arabia');

const decider = newTurn('none', 'pick');

export const MAP_DRAFTS: Record<string, Starter> = {
  bo1_maps: starter(
    {
      name: 'Best of 1 maps, banned down to one',
      description: 'Seven maps and three bans each. The one that remains is played.',
      tags: ['bo1', 'decider'],
    },
    maps(SEVEN),
    inOrder('ban', 'ABBAAB'),
    decider,
  ),
  bo3_maps: starter(
    {
      name: 'Best of 3 maps with a random decider',
      description: 'Nine maps. Each side bans two and picks a home map; the third map is drawn from the rest.',
      tags: ['bo3', 'decider'],
    },
    maps(NINE),
    inOrder('ban', 'AB'),
    inOrder('pick', 'BA'),
    inOrder('ban', 'AB'),
    decider,
  ),
  bo3_maps_league: starter(
    {
      name: 'Best of 3 maps, three bans each',
      description: 'Eleven maps: a ban and a home map each, two more bans each, then a draw among the last three.',
      tags: ['bo3', 'decider', 'league'],
    },
    maps(ELEVEN),
    inOrder('ban', 'AB'),
    inOrder('pick', 'AB'),
    inOrder('ban', 'BABA'),
    decider,
  ),
  bo3_maps_snipes: starter(
    {
      name: 'Best of 3 home maps with a snipe',
      description: 'Game 1 is on Arabia. Each side picks three home maps and snipes one of the opponent’s.',
      tags: ['bo3', 'home maps', 'snipes'],
    },
    maps(HOME_MAPS),
    inOrder('pick', 'ABBAAB'),
    blindPair('snipe'),
    reveal,
  ),
  bo5_maps: starter(
    {
      name: 'Best of 5 maps, banned down to a decider',
      description: 'Eleven maps: a ban and two home maps each, then bans until only the decider is left.',
      tags: ['bo5', 'decider', 'league'],
    },
    maps(ELEVEN),
    inOrder('ban', 'AB'),
    inOrder('pick', 'ABBA'),
    inOrder('ban', 'BABA'),
    decider,
  ),
  bo5_maps_home: starter(
    {
      name: 'Best of 5 home maps, Arabia first',
      description: 'Game 1 is on Arabia; then the loser chooses one of their home maps. A pick, a ban, a pick each.',
      tags: ['bo5', 'home maps'],
    },
    maps(HOME_MAPS),
    inOrder('pick', 'AB'),
    inOrder('ban', 'AB'),
    inOrder('pick', 'BA'),
  ),
  bo7_maps: starter(
    {
      name: 'Best of 7 maps with a decider',
      description: 'Nine maps: a ban and three home maps each. The one that remains is the seventh.',
      tags: ['bo7', 'decider'],
    },
    maps(NINE),
    inOrder('ban', 'AB'),
    inOrder('pick', 'ABBAAB'),
    decider,
  ),
  bo7_maps_home: starter(
    {
      name: 'Best of 7 home maps, Arabia first',
      description: 'Game 1 is on Arabia. Each side picks three home maps, the guest first, and nothing is banned.',
      tags: ['bo7', 'home maps'],
    },
    maps(HOME_MAPS),
    inOrder('pick', 'BAABBA'),
  ),
};
