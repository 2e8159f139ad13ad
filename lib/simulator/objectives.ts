import type { Scenario } from '@/lib/scenario/scenario';
import type { TriggerState } from './trigger-context';
import { placeOf } from './trigger-loop';
import type { World } from './world';

const COLOUR_TAG = /^<(BLUE|RED|GREEN|YELLOW|AQUA|PURPLE|GREY|ORANGE)>/;

/** Gives a function that reads the objectives panel, top to bottom. */
export function compilePanel(scenario: Scenario, states: readonly TriggerState[], world: World): () => string[] {
  const ids = new Map(scenario.variables.map(({ id, name }) => [`<${name}>`, id]));
  const compilePart = (part: string, place: string): (() => string | number) => {
    const numbered = /^<Variable (1?\d?\d|2[0-4]\d|25[0-5])>$/.exec(part);
    const id = numbered ? Number(numbered[1]) : ids.get(part);
    if (id !== undefined) return () => world.variable(id);
    if (/^<.*>$/.test(part)) world.machine.trap(`the objective shows ${part}, which is not a variable`, place);
    return () => part;
  };

  const objectives = scenario.triggers
    .flatMap((trigger, id) => {
      if (!trigger.objective?.panelText) return [];
      const { panelText, order } = trigger.objective;
      const parts = panelText.replace(COLOUR_TAG, '').split(/(<[^<>\n]*>)/);
      return [{ order, state: states[id], parts: parts.map((part) => compilePart(part, placeOf(trigger, id))) }];
    })
    .sort((a, b) => b.order - a.order);
  return () =>
    objectives.filter(({ state }) => state?.enabled).map(({ parts }) => parts.map((part) => part()).join(''));
}
