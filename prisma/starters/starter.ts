import { newTurn } from '@/lib/preset/new-turn';
import type { Pool, Preset, Turn } from '@/lib/preset/preset';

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

export const reveal = newTurn('none', 'reveal-all');
