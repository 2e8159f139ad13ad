import { oldPreset } from './old-presets';

export const oldChoice = (player: string, actionType: string, chosenOptionId: string, offset: number, more = {}) => ({
  player,
  executingPlayer: player,
  actionType,
  chosenOptionId,
  isRandomlyChosen: false,
  offset,
  ...more,
});

/** A finished draft of `oldPreset` as Captains Mode stores it, with any fields replaced. */
export const oldDraft = (more: object = {}) => ({
  preset: oldPreset(),
  events: [oldChoice('HOST', 'pick', 'a', 1500), oldChoice('GUEST', 'pick', 'b', 4000)],
  nextAction: 2,
  nameHost: 'Red',
  nameGuest: 'Blue',
  hostConnected: false,
  guestConnected: false,
  hostReady: true,
  guestReady: true,
  startTimestamp: 0,
  ...more,
});
