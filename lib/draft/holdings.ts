import { opponent, type Side } from '@/lib/preset/preset';
import { SKIPPED } from '@/lib/preset/reserved-ids';
import { turnAt } from './turn-order';
import type { DraftView } from './view';

/** One copy of an option that a captain picked or stole. */
export interface Holding {
  side: Side;
  option: string;
  /** The turn that gained it. */
  turn: number;
  lostTo: 'snipe' | 'steal' | null;
}

/** Everything the captains have gained, as far as this viewer knows. Of two equal copies the earlier is lost first. */
export function holdings({ preset, events }: DraftView): Holding[] {
  const held: Holding[] = [];
  for (const event of events) {
    if (event.type !== 'choice' || event.option === SKIPPED) continue;
    const { owner, action } = turnAt(preset, event.turn);
    if (owner === 'none') continue;
    if (action === 'snipe' || action === 'steal') {
      const target = held.find((copy) => copy.side === opponent(owner) && copy.option === event.option && !copy.lostTo);
      if (target) target.lostTo = action;
    }
    if (action === 'pick' || action === 'steal') {
      held.push({ side: owner, option: event.option, turn: event.turn, lostTo: null });
    }
  }
  return held;
}

/** The options that a side has gained and not lost. */
export function keptBy(view: DraftView, side: Side): string[] {
  return holdings(view).flatMap((copy) => (copy.side === side && !copy.lostTo ? copy.option : []));
}
