import type { DraftView } from '@/lib/draft/view';
import type { ChoiceAction, Option } from '@/lib/preset/preset';

export const RATED_ACTIONS = ['pick', 'ban', 'snipe'] as const satisfies ChoiceAction[];
export type RatedAction = (typeof RATED_ACTIONS)[number];

/** The ids of the options that the captains chose in one draft, each once. */
export type Choices = Record<RatedAction, string[]>;

/** In how many drafts an option was on offer, picked, banned and sniped. */
export interface OptionRate extends Record<RatedAction | 'offered', number> {
  option: Option;
}

export interface PresetRates {
  /** How many drafts were counted. */
  drafts: number;
  /** Whether they are all there are, or only the latest. */
  complete: boolean;
  /** Most contested first. */
  options: OptionRate[];
}

/** A draw tells nothing of what captains want, so it is left out. */
export function choicesOf({ preset, events }: DraftView): Choices {
  const chosen = (action: RatedAction): string[] => [
    ...new Set(
      events.flatMap((event) =>
        event.type === 'choice' && event.method === 'captain' && preset.turns[event.turn]?.action === action
          ? [event.option]
          : [],
      ),
    ),
  ];
  return { pick: chosen('pick'), ban: chosen('ban'), snipe: chosen('snipe') };
}

export interface CountedDraft {
  choices: Choices;
  /** Drafts with the same options may share one list, which is then read once. */
  offered: readonly string[];
}

/** The rates of those of `options` that were on offer in any of the drafts. */
export function rateOptions(options: Option[], drafts: CountedDraft[]): OptionRate[] {
  const rates = new Map(options.map((option) => [option.id, { option, offered: 0, pick: 0, ban: 0, snipe: 0 }]));
  const add = (ids: readonly string[], field: RatedAction | 'offered', count: number): void => {
    for (const id of ids) {
      const rate = rates.get(id);
      if (rate) rate[field] += count;
    }
  };
  const offers = new Map<readonly string[], number>();
  for (const { choices, offered } of drafts) {
    offers.set(offered, (offers.get(offered) ?? 0) + 1);
    for (const action of RATED_ACTIONS) add(choices[action], action, 1);
  }
  for (const [offered, count] of offers) add(offered, 'offered', count);
  const contested = ({ pick, ban, offered }: OptionRate): number => (pick + ban) / offered;
  return [...rates.values()].filter(({ offered }) => offered > 0).sort((a, b) => contested(b) - contested(a));
}
