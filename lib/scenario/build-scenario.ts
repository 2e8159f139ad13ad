import type { Player, Scenario, Trigger, Unit } from './scenario';

const GRASS = 0;

export type ScenarioPlan = Partial<Omit<Scenario, 'triggers' | 'triggerOrder' | 'units' | 'players'>> & {
  players?: Partial<Player>[];
  units?: (Omit<Unit, 'rotation'> & Partial<Unit>)[];
  triggers?: Partial<Trigger>[];
};

/** Completes a plan with the editor's defaults: two players on 80 by 80 tiles of grass. Triggers run as listed. */
export function buildScenario({ players = [{}, {}], units = [], triggers = [], ...rest }: ScenarioPlan = {}): Scenario {
  return {
    name: 'default',
    author: '',
    instructions: '',
    map: { size: 80, terrain: new Array<number>(80 * 80).fill(GRASS) },
    conquest: true,
    variables: [],
    ...rest,
    players: players.map((player, colour) => ({
      name: '',
      human: true,
      civilisation: 'RANDOM-CIV',
      colour,
      allies: [],
      ...player,
    })),
    units: units.map((unit) => ({ rotation: 0, ...unit })),
    triggers: triggers.map((trigger, id) => ({
      name: `Trigger ${id}`,
      enabled: true,
      looping: false,
      conditions: [],
      effects: [],
      ...trigger,
    })),
    triggerOrder: [...triggers.keys()],
  };
}
