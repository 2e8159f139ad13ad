import { useState } from 'react';
import type { Move } from '@/lib/draft/replay';
import type { Preset } from '@/lib/preset/preset';
import { legalStart } from '@/lib/preset/stuck/walk';

export interface Timeline {
  played: Move[];
  /** How many moves there are, counting those that were stepped back over. */
  length: number;
  goTo: (count: number) => void;
  /** Replaces the moves, and forgets any that lay ahead. */
  play: (moves: Move[]) => void;
}

/** Starts at the end of `script`. When the preset is edited, the moves that are still legal stay. */
export function useTimeline(preset: Preset, script: Move[] | undefined): Timeline {
  const begin = (moves: Move[], count = moves.length) => {
    const legal = legalStart(preset, moves);
    return { preset, script, moves: legal, count: Math.min(count, legal.length) };
  };
  const [stored, store] = useState(() => begin(script ?? []));
  let state = stored;
  if (script !== stored.script) state = begin(script ?? []);
  else if (preset !== stored.preset) state = begin(stored.moves, stored.count);
  if (state !== stored) store(state);

  return {
    played: state.moves.slice(0, state.count),
    length: state.moves.length,
    goTo: (count) => store({ ...state, count: Math.max(0, Math.min(count, state.moves.length)) }),
    play: (moves) => store({ ...state, moves, count: moves.length }),
  };
}
