import { newTurn } from '@/lib/preset/new-turn';
import { DEFAULT_CATEGORY, DEFAULT_POOL_ID, DEFAULT_POOL_NAME, type Preset, type Turn } from '@/lib/preset/preset';

function example(turns: Turn[], names = ['Aztecs', 'Britons', 'Chinese', 'Franks', 'Mongols']): Preset {
  const options = names.map((name) => ({ id: name, name, category: DEFAULT_CATEGORY }));
  return {
    name: '',
    pools: [{ id: DEFAULT_POOL_ID, name: DEFAULT_POOL_NAME, kind: 'list', options }],
    turns,
    limits: [],
  };
}

const exclusive = { exclusivity: 'exclusive' } as const;

/** A few turns for each idea that the help page teaches. */
export const HELP_EXAMPLES = {
  basics: example([newTurn('host', 'ban'), newTurn('guest', 'ban'), newTurn('guest', 'pick'), newTurn('host', 'pick')]),
  exclusivity: example([
    newTurn('host', 'ban', exclusive),
    newTurn('guest', 'pick', exclusive),
    newTurn('host', 'pick', exclusive),
    newTurn('host', 'pick', exclusive),
  ]),
  hidden: example([
    newTurn('host', 'pick', { hidden: true, parallel: true }),
    newTurn('guest', 'pick', { hidden: true }),
    newTurn('none', 'reveal-all'),
  ]),
  snipes: example([
    newTurn('host', 'pick'),
    newTurn('host', 'pick'),
    newTurn('guest', 'pick'),
    newTurn('guest', 'snipe'),
    newTurn('host', 'steal'),
  ]),
  server: example(
    [
      newTurn('none', 'ban'),
      newTurn('guest', 'pick', { executor: 'host' }),
      newTurn('guest', 'ban'),
      newTurn('none', 'pick'),
    ],
    ['Arabia', 'Arena', 'Islands', 'Nomad'],
  ),
};

export type HelpTopic = keyof typeof HELP_EXAMPLES;
