import type { Format } from './format';
import type { Rules } from './rules';

/** The part of the rules that may differ from round to round. */
export type RoundRules = Omit<Rules, 'hostRule' | 'teamSize'>;

export interface Settings extends Pick<Rules, 'hostRule' | 'teamSize'> {
  format: Format;
  /** For every round without rules of its own. */
  rules: RoundRules;
  /** By the round's key. */
  rounds: Record<string, { rules: RoundRules | null; startsAt: number | null }>;
}

export function rulesOfRound({ rules, rounds, hostRule, teamSize }: Settings, round: string): Rules {
  const { bestOf, playAll, firstMap, presets } = rounds[round]?.rules ?? rules;
  return { bestOf, playAll, firstMap, presets, hostRule, teamSize };
}

export function startOfRound({ rounds }: Settings, round: string): number | null {
  return rounds[round]?.startsAt ?? null;
}
