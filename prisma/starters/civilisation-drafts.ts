import { RANKED_CIVILISATIONS } from '@/lib/catalog/civilisations';
import { blindPair, inOrder, newTurn } from '@/lib/preset/new-turn';
import { DEFAULT_POOL_ID, DEFAULT_POOL_NAME, type Pool, type Turn } from '@/lib/preset/preset';
import { reveal, starter, type Starter } from './starter';

const civilisations: Pool = {
  id: DEFAULT_POOL_ID,
  name: DEFAULT_POOL_NAME,
  kind: 'civilisations',
  options: [...RANKED_CIVILISATIONS],
};

const blindPicks = (count: number): Turn[] =>
  Array.from({ length: count }, () => blindPair('pick', { exclusivity: 'exclusive' })).flat();

const randomBans = (count: number): Turn[] => Array.from({ length: count }, () => newTurn('none', 'ban'));

export const CIVILISATION_DRAFTS: Record<string, Starter> = {
  blind_pick: starter(
    {
      name: 'Quick blind pick, 1v1',
      description: 'Both players pick one civilisation at the same time, unseen. A mirror match is possible.',
      tags: ['bo1', 'hidden picks'],
    },
    civilisations,
    blindPicks(1),
    reveal,
  ),
  bo1_civs: starter(
    {
      name: 'Best of 1 civilisations, bans and a hidden pick',
      description: 'Two bans each, for both sides. Then both pick at the same time, unseen.',
      tags: ['bo1', 'hidden picks'],
    },
    civilisations,
    inOrder('ban', 'ABBA'),
    blindPicks(1),
    reveal,
  ),
  bo3_civs: starter(
    {
      name: 'Best of 3 civilisations, open picks',
      description: 'Two random bans and two bans each, then four picks each in snake order: one to spare.',
      tags: ['bo3', 'random bans'],
    },
    civilisations,
    randomBans(2),
    inOrder('ban', 'ABBA'),
    inOrder('pick', 'ABBAABBA'),
  ),
  bo3_civs_snipes: starter(
    {
      name: 'Best of 3 civilisations, targeted bans and a snipe',
      description: 'Each side bans three for the opponent only, picks five and snipes one, which leaves four each.',
      tags: ['bo3', 'snipes'],
    },
    civilisations,
    inOrder('ban', 'ABABAB', { exclusivity: 'exclusive' }),
    inOrder('pick', 'ABBAABBAAB'),
    blindPair('snipe'),
    reveal,
  ),
  bo5_civs: starter(
    {
      name: 'Best of 5 civilisations, hidden picks and snipes',
      description: 'Two bans, two hidden picks and five open picks each. A hidden snipe leaves six a side.',
      tags: ['bo5', 'hidden picks', 'snipes'],
    },
    civilisations,
    inOrder('ban', 'ABBA'),
    blindPicks(2),
    reveal,
    inOrder('pick', 'ABBAABBAAB'),
    blindPair('snipe'),
    reveal,
  ),
  bo5_civs_open: starter(
    {
      name: 'Best of 5 civilisations, open picks',
      description: 'A plain league format: four bans each, then six picks each. No civilisation appears twice.',
      tags: ['bo5', 'league'],
    },
    civilisations,
    inOrder('ban', 'ABABABAB'),
    inOrder('pick', 'ABBAABBAABBA'),
  ),
  bo5_civs_shrinking: starter(
    {
      name: 'Best of 5 civilisations, from a shrinking pool',
      description: 'After each round of picks, more civilisations are banned at random: one, two, three, then four.',
      tags: ['bo5', 'random bans', 'showmatch'],
    },
    civilisations,
    inOrder('ban', 'ABBA'),
    ['BA', 'AB', 'BA', 'AB'].flatMap((order, round) => [...inOrder('pick', order), ...randomBans(round + 1)]),
    inOrder('pick', 'BAAB'),
  ),
  bo5_civs_teams: starter(
    {
      name: 'Best of 5 civilisations for 2v2, twelve picks a side',
      description: 'Ten random bans, then three bans, twelve picks and a snipe for each team: eleven for five games.',
      tags: ['bo5', 'teams', 'random bans', 'snipes'],
    },
    civilisations,
    randomBans(10),
    inOrder('ban', 'ABABAB'),
    inOrder('pick', 'ABBA'.repeat(6)),
    inOrder('snipe', 'AB'),
  ),
  bo7_civs: starter(
    {
      name: 'Best of 7 civilisations, ten random bans',
      description: 'Ten random bans make every series different. Four bans and eight picks each follow.',
      tags: ['bo7', 'random bans'],
    },
    civilisations,
    randomBans(10),
    inOrder('ban', 'ABABABAB'),
    inOrder('pick', 'ABBA'.repeat(4)),
  ),
  bo7_civs_snipes: starter(
    {
      name: 'Best of 7 civilisations, two ban phases and snipes',
      description: 'Two bans and a first pick each, two more bans, seven more picks. A hidden snipe leaves seven.',
      tags: ['bo7', 'snipes'],
    },
    civilisations,
    inOrder('ban', 'ABAB'),
    inOrder('pick', 'AB'),
    inOrder('ban', 'BABA'),
    inOrder('pick', 'BAABBAABBAABBA'),
    blindPair('snipe'),
    reveal,
  ),
};
