import { createHmac } from 'node:crypto';
import type { Moment } from '@/lib/draft/choose';

/**
 * Each option gets a lot from the seed, the turn and its id, and the lowest legal lot wins. So a crash cannot reroll
 * a draw, and ruling out one option never changes which of the others would win.
 */
export function seededDraw(seed: string): Moment['draw'] {
  return (turn, legal) =>
    legal
      .map((option) => ({ option, lot: createHmac('sha256', seed).update(`${turn}:${option}`).digest('hex') }))
      .reduce((lowest, next) => (next.lot < lowest.lot ? next : lowest)).option;
}
