import type { Turn } from '@/lib/preset/preset';

/** A turn's key follows it as it moves, and so do its open settings and the keyboard's focus. */
export type KeyedTurn = Turn & { key: number };

/** Gives a key to each turn that has none, or has that of an earlier turn. */
export function withKeys(turns: (Turn & { key?: number })[]): KeyedTurn[] {
  let highest = Math.max(0, ...turns.map(({ key }) => key ?? 0));
  const seen = new Set<number>();
  return turns.map((turn) => {
    const key = turn.key === undefined || seen.has(turn.key) ? ++highest : turn.key;
    seen.add(key);
    return { ...turn, key };
  });
}
