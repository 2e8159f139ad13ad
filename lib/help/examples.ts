import {
  DEFAULT_CATEGORY,
  DEFAULT_POOL_ID,
  DEFAULT_POOL_NAME,
  type Action,
  type Party,
  type Preset,
  type Turn,
} from '@/lib/preset/preset';

const turn = (owner: Party, action: Action, more: Partial<Turn> = {}): Turn => ({
  owner,
  executor: owner,
  action,
  exclusivity: 'global',
  hidden: false,
  parallel: false,
  categories: [DEFAULT_CATEGORY],
  poolId: DEFAULT_POOL_ID,
  ...more,
});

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
  basics: example([turn('host', 'ban'), turn('guest', 'ban'), turn('guest', 'pick'), turn('host', 'pick')]),
  exclusivity: example([
    turn('host', 'ban', exclusive),
    turn('guest', 'pick', exclusive),
    turn('host', 'pick', exclusive),
    turn('host', 'pick', exclusive),
  ]),
  hidden: example([
    turn('host', 'pick', { hidden: true, parallel: true }),
    turn('guest', 'pick', { hidden: true }),
    turn('none', 'reveal-all'),
  ]),
  snipes: example([
    turn('host', 'pick'),
    turn('host', 'pick'),
    turn('guest', 'pick'),
    turn('guest', 'snipe'),
    turn('host', 'steal'),
  ]),
  server: example(
    [turn('none', 'ban'), turn('guest', 'pick', { executor: 'host' }), turn('guest', 'ban'), turn('none', 'pick')],
    ['Arabia', 'Arena', 'Islands', 'Nomad'],
  ),
};

export type HelpTopic = keyof typeof HELP_EXAMPLES;
