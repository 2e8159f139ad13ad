import type { Scenario, Trigger, Unit } from '@/lib/scenario/scenario';
import { EffectType, type Effect } from '@/lib/scenario/trigger-parts';
import { Simulation, type SimulationOptions } from '../simulation';

export function trigger(parts: Partial<Trigger>): Trigger {
  return { name: 'Test', enabled: true, looping: false, conditions: [], effects: [], ...parts };
}

export const scriptCall = (message: string): Effect => ({ type: EffectType.scriptCall, message });

export const unit = (id: number, parts: Partial<Unit> = {}): Unit => ({
  id,
  type: 74,
  owner: 1,
  x: 5.5,
  y: 5.5,
  rotation: 0,
  ...parts,
});

/** A 20 x 20 map with four players and the variables A and B. */
export function scenario(triggers: Trigger[], parts: Partial<Scenario> = {}): Scenario {
  return {
    name: 'Test',
    author: '',
    instructions: '',
    map: { size: 20, terrain: new Array(400).fill(0) },
    players: [0, 1, 2, 3].map((colour) => ({
      name: '',
      human: colour === 0,
      civilisation: 'BRITON-CIV',
      colour,
      allies: [],
    })),
    conquest: false,
    units: [],
    triggers,
    triggerOrder: triggers.map((_, id) => id),
    variables: [
      { id: 0, name: 'A' },
      { id: 1, name: 'B' },
    ],
    ...parts,
  };
}

/** Runs `body` once as the function `test`, after the definitions in `top`. `say(text)` is XS's way to report. */
export function runXs(body: string, top = '', options: SimulationOptions = {}, units: Unit[] = []) {
  const text = `void say(string text = "") { xsChatData(">" + text); } ${top} void test() { ${body} }`;
  const simulation = new Simulation(scenario([trigger({ effects: [scriptCall('test();')] })], { units }), {
    script: { name: 'test.xs', text },
    ...options,
  });
  const { events, work } = simulation.tick();
  const said = events.flatMap((event) => (event.kind === 'chat' ? [event.text.slice(1)] : [])).join(' ');
  return { simulation, events, work, said };
}
