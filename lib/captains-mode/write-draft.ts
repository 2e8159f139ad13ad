import { turnAt } from '@/lib/draft/turn-order';
import type { DraftView, SeenEvent } from '@/lib/draft/view';
import type { Action, Preset, Side } from '@/lib/preset/preset';
import { SKIPPED } from '@/lib/preset/reserved-ids';
import { TO_OLD_ACTION, TO_OLD_ROLE, type OldAction, type OldRole } from './vocabulary';
import { writePreset, type OldPreset } from './write-preset';

export type OldEvent = { player: OldRole; offset: number } & (
  | { executingPlayer: OldRole; actionType: Action; chosenOptionId: string; isRandomlyChosen: boolean }
  | { action: OldAction }
);

export interface OldDraft {
  preset: OldPreset;
  events: OldEvent[];
  nextAction: number;
  nameHost: string;
  nameGuest: string;
  hostConnected: boolean;
  guestConnected: boolean;
  hostReady: boolean;
  guestReady: boolean;
  startTimestamp: number;
  fixedNames: boolean;
  private?: boolean;
}

export const EMPTY_SEAT = '…';

/** A view as Captains Mode's draft document. */
export function writeDraft(view: DraftView): OldDraft {
  const { host, guest } = view.seats;
  const live = view.phase !== 'finished';
  return {
    preset: writtenPresetOf(view),
    events: view.events.map((event) => writeEvent(view.preset, event)),
    nextAction: view.events.length,
    nameHost: seatName(view, 'host'),
    nameGuest: seatName(view, 'guest'),
    hostConnected: live && host.present,
    guestConnected: live && guest.present,
    hostReady: !live || host.ready,
    guestReady: !live || guest.ready,
    startTimestamp: view.startedAt ?? view.createdAt,
    fixedNames: view.fixedNames,
    private: view.private,
  };
}

const writtenPresets = new WeakMap<Preset, OldPreset>();

/** Each acknowledgement of `ready` holds the whole preset, so it is converted once. */
export function writtenPresetOf({ preset, presetId }: DraftView): OldPreset {
  const written = writtenPresets.get(preset) ?? writePreset(preset);
  writtenPresets.set(preset, written);
  return presetId === null ? written : { ...written, presetId };
}

/** What a socket is sent: the document, and whose view it is. */
export function writeState(view: DraftView): OldDraft & { yourPlayerType: OldRole } {
  return { ...writeDraft(view), yourPlayerType: TO_OLD_ROLE[view.viewer] };
}

export function writeEvent(preset: Preset, event: SeenEvent): OldEvent {
  const { owner, executor, action } = turnAt(preset, event.turn);
  const player = TO_OLD_ROLE[owner];
  const { offset } = event;
  if (event.type === 'control') return { player, offset, action: TO_OLD_ACTION[action] };

  const isMasked = event.type === 'masked';
  // Captains Mode does not flag what the server draws for nobody.
  const unflagged =
    isMasked || event.method === 'captain' || event.option === SKIPPED || (owner === 'none' && executor === 'none');
  return {
    player,
    offset,
    executingPlayer: TO_OLD_ROLE[executor],
    actionType: action,
    chosenOptionId: isMasked ? `HIDDEN_${TO_OLD_ACTION[action]}` : event.option,
    isRandomlyChosen: !unflagged,
  };
}

export function seatName(view: DraftView, side: Side): string {
  const { name, present } = view.seats[side];
  const vacated = !present && view.seating === 'open' && !view.fixedNames && view.phase !== 'finished';
  return name === null || vacated ? EMPTY_SEAT : name;
}
