export const PHASES = ['waiting', 'running', 'paused', 'finished', 'aborted'] as const;
export type Phase = (typeof PHASES)[number];

export function hasEnded({ phase }: { phase: Phase }): boolean {
  return phase === 'finished' || phase === 'aborted';
}
