import { randomInt } from 'node:crypto';
import type { SeriesEvent } from '@/lib/tournament/happening';
import { pairOf, type Pair } from '@/lib/tournament/slot';
import type { Fixture } from './bracket';

/** A fixture with its seeds turned into entrants' ids. */
export type Placement = Pick<Fixture, 'id' | 'round' | 'seeds' | 'idle'> & { sides: Pair<string | null> };

export function place({ id, round, seeds, idle }: Fixture, seeding: string[]): Placement {
  return { id, round, seeds, idle, sides: pairOf((slot) => seeding[(seeds[slot] ?? 0) - 1] ?? null) };
}

/** What opens the match, if both its sides are known. */
export function readyEvent({ sides: { a, b }, seeds, idle }: Placement): SeriesEvent | null {
  if (!a || !b || idle) return null;
  const favourite = (seeds.a ?? 0) < (seeds.b ?? 0) ? 'a' : 'b';
  return { type: 'ready', sides: { a, b }, favourite, toss: randomInt(2) === 0 ? 'a' : 'b' };
}
