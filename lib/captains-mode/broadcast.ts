import type { Entry } from '@/lib/draft/log';
import type { DraftView } from '@/lib/draft/view';
import { SIDES, type Side } from '@/lib/preset/preset';
import { TO_OLD_ROLE } from './vocabulary';
import { seatName, writeEvent, writeState, writtenPresetOf } from './write-draft';

export type Broadcast = [event: string, payload: object];

/** The Captains Mode messages that tell a viewer of one log entry, given their views around it. */
export function broadcastsFor(type: Entry['type'], side: Side | null, before: DraftView, view: DraftView): Broadcast[] {
  const event = view.events.at(-1);
  const aboutSeat = (name: string, seat: Side | null, named = false): Broadcast[] =>
    seat ? [[name, { playerType: TO_OLD_ROLE[seat], ...(named && { name: seatName(view, seat) }) }]] : [];

  switch (type) {
    case 'claimed':
      return side && view.seats[side].present ? aboutSeat('player_set_role', side, true) : [];
    case 'returned':
      return side && !before.seats[side].present ? aboutSeat('player_set_role', side, true) : [];
    case 'renamed':
      return aboutSeat('player_set_name', side, true);
    case 'ready':
      return aboutSeat('player_ready', side);
    case 'resumed':
      return SIDES.flatMap((seat) => (before.seats[seat].ready ? [] : aboutSeat('player_ready', seat)));
    // Our addition: Captains Mode tells nobody when a captain leaves.
    case 'left':
    case 'reissued':
      return side && !view.seats[side].present ? aboutSeat('player_left', side) : [];
    case 'chose':
      return event ? [['playerEvent', writeEvent(view.preset, event)]] : [];
    case 'control': {
      const events = view.events.slice(0, -1).map((earlier) => writeEvent(view.preset, earlier));
      return event ? [['adminEvent', { ...writtenPresetOf(view).turns[event.turn], events }]] : [];
    }
    // The protocol cannot take an event back, but its clients start afresh from this one.
    case 'undone':
      return [['draft_state', writeState(view)]];
    default:
      return [];
  }
}
