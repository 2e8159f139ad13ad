import type { Entry } from '@/lib/draft/log';
import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import { TO_OLD_ROLE } from './vocabulary';
import { seatName, writeEvent } from './write-draft';
import { writePreset } from './write-preset';

export type Broadcast = [event: string, payload: object];

const SEAT_EVENTS = {
  claimed: 'player_set_role',
  returned: 'player_set_role',
  renamed: 'player_set_name',
  ready: 'player_ready',
  // Our addition: Captains Mode tells nobody when a captain leaves.
  left: 'player_left',
} as const;

/** The Captains Mode message that tells a viewer of one log entry, given their view after it. */
export function broadcastFor(type: Entry['type'], side: Side | null, view: DraftView): Broadcast | null {
  if (type !== 'chose' && type !== 'control') {
    if (!side) return null;
    const named = type !== 'ready' && type !== 'left';
    return [SEAT_EVENTS[type], { playerType: TO_OLD_ROLE[side], ...(named && { name: seatName(view, side) }) }];
  }
  const event = view.events.at(-1);
  if (!event) return null;
  if (type === 'chose') return ['playerEvent', writeEvent(view.preset, event)];
  const events = view.events.slice(0, -1).map((earlier) => writeEvent(view.preset, earlier));
  return ['adminEvent', { ...writePreset(view.preset).turns[event.turn], events }];
}
