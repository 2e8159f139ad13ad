import { newTurn } from '@/lib/preset/new-turn';
import type { ChoiceAction, Pool, Preset, Turn } from '@/lib/preset/preset';

export interface Starter {
  preset: Preset;
  description: string;
  tags: string[];
}

interface StarterText extends Omit<Starter, 'preset'> {
  name: string;
}

export function starter({ name, ...notes }: StarterText, options: Pool, ...runs: (Turn | Turn[])[]): Starter {
  return { ...notes, preset: { name, pools: [options], turns: runs.flat(), limits: [] } };
}

/** One turn for each letter: A is the host, B the guest. */
export function inOrder(action: ChoiceAction, order: string, settings: Partial<Turn> = {}): Turn[] {
  return [...order].map((letter) => newTurn(letter === 'A' ? 'host' : 'guest', action, settings));
}

export const reveal = newTurn('none', 'reveal-all');
