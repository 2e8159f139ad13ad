import { slotsOf, type Slot } from '@/lib/draft/board';
import { chosenOption } from '@/lib/draft/legality';
import { hasEnded } from '@/lib/draft/phase';
import type { DraftView } from '@/lib/draft/view';
import type { ChoiceAction, Option, Party } from '@/lib/preset/preset';

/** One choice turn, as a summary tells it. */
export interface Entry {
  action: ChoiceAction;
  option: Option | 'hidden' | 'to-come';
  lostTo: Slot['lostTo'];
}

export interface PartyOutcome {
  /** Steals too. Nobody's picks are the deciders. */
  picks: Entry[];
  bans: Entry[];
}

/**
 * What anyone may be told, even from a captain's view. Snipes show on the picks that they hit. Skipped turns, and those
 * that an abort cut off, are left out.
 */
export function outcomeOf(view: DraftView, party: Party): PartyOutcome {
  const entries = slotsOf(view, party).flatMap(({ turn: { action }, event, lostTo }): Entry[] => {
    if (!event) return hasEnded(view) ? [] : [{ action, option: 'to-come', lostTo }];
    const option = event.type === 'choice' && !event.hidden ? chosenOption(view.preset, event.option) : 'hidden';
    return option ? [{ action, option, lostTo }] : [];
  });
  return {
    picks: entries.filter(({ action }) => action === 'pick' || action === 'steal'),
    bans: entries.filter(({ action }) => action === 'ban'),
  };
}
