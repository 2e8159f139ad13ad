import type { Pictured } from '@/lib/art/picture-source';
import { slotsOf, type Slot as Place } from '@/lib/draft/board';
import { chosenOption } from '@/lib/draft/legality';
import type { DraftView } from '@/lib/draft/view';
import type { ChoiceAction, Party } from '@/lib/preset/preset';
import { sideOfSlot } from '@/lib/tournament/leavings';
import { markFor, usesOf } from '@/lib/tournament/marks';
import type { Choice, DraftKind } from '@/lib/tournament/rules';
import type { Slot } from '@/lib/tournament/slot';
import type { Frame, FrameBoard, FrameMatch, Result } from './frame';

export type Owner = Slot | 'none';

export interface Tile {
  /** Null for something that was played without having been drafted. */
  turn: number | null;
  action: ChoiceAction;
  state: 'empty' | 'open' | 'hidden' | 'skipped' | 'chosen';
  option: Pictured | null;
  lostTo: Place['lostTo'];
  /** What was special about how it came to be chosen. */
  how: 'revealed' | 'random' | 'timeout' | null;
  /** On a map, `won` and `lost` speak of the side that picked it. */
  mark: { result: Result; game: number | null; winner: Slot | null } | null;
}

export interface Hand {
  /** Steals too. */
  picks: Tile[];
  /** Snipes too. */
  bans: Tile[];
}

export interface Board {
  kind: DraftKind | null;
  hands: Record<Owner, Hand>;
}

/** The frame's boards that have anything on them. */
export function boardsOf(frame: Frame): Board[] {
  return frame.boards
    .map((board) => boardOf(board, frame))
    .filter(({ hands }) => Object.values(hands).some(({ picks, bans }) => picks.length + bans.length > 0));
}

/** Whether it is a pick that its owner still has, and so could play. */
export function isPlayable({ action, option, lostTo }: Tile): boolean {
  return (action === 'pick' || action === 'steal') && option !== null && !lostTo;
}

function boardOf({ kind, view, host }: FrameBoard, { match, marks }: Frame): Board {
  function handOf(party: Party): Hand {
    const tiles = view ? slotsOf(view, party).map((place) => tileOf(place, view, marks[place.turn.index])) : [];
    const isPick = ({ action }: Tile): boolean => action === 'pick' || action === 'steal';
    return { picks: tiles.filter(isPick), bans: tiles.filter((tile) => !isPick(tile)) };
  }
  const hands = { a: handOf(sideOfSlot('a', host)), b: handOf(sideOfSlot('b', host)), none: handOf('none') };
  if (match && kind === 'map') markMaps(hands, match);
  if (match && kind === 'civ') markCivilisations(hands, match);
  return { kind, hands };
}

function tileOf({ turn, event, open, lostTo }: Place, view: DraftView, result: Result | undefined): Tile {
  const blank = { turn: turn.index, action: turn.action, option: null, lostTo, how: null, mark: null };
  if (!event) return { ...blank, state: open ? 'open' : 'empty' };
  if (event.type !== 'choice') return { ...blank, state: 'hidden' };
  const option = chosenOption(view.preset, event.option);
  if (!option) return { ...blank, state: 'skipped' };
  const drawn = event.method === 'timeout' ? 'timeout' : 'random';
  const how = event.method === 'captain' ? (turn.hidden ? 'revealed' : null) : drawn;
  return { ...blank, state: 'chosen', option, how, mark: result ? { result, game: null, winner: null } : null };
}

function markMaps(hands: Board['hands'], { games, firstMap }: FrameMatch): void {
  // It comes first among the shared maps, so that game 1 uses it up and not a side's pick of the same map.
  if (firstMap) hands.none.picks.unshift(undrafted(firstMap));
  for (const { choice, holders, game, winner } of usesOf(games, 'map', firstMap)) {
    const picker = holders.find((slot) => unplayed(hands[slot], choice));
    take(hands[picker ?? 'none'], choice).mark = { result: markFor(picker, winner), game, winner };
  }
}

function markCivilisations(hands: Board['hands'], { games }: FrameMatch): void {
  for (const { choice, holders, game, winner } of usesOf(games, 'civ', null)) {
    for (const slot of holders) {
      const shared = !unplayed(hands[slot], choice) && unplayed(hands.none, choice);
      if (shared) shared.mark = { result: 'played', game, winner: null };
      take(hands[slot], choice).mark = { result: markFor(slot, winner), game, winner };
    }
  }
}

function unplayed({ picks }: Hand, { id }: Choice): Tile | undefined {
  return picks.find((tile) => isPlayable(tile) && tile.option?.id === id && !tile.mark);
}

/** The hand's unplayed copy, or a new tile if the draft left it none. */
function take(hand: Hand, choice: Choice): Tile {
  const held = unplayed(hand, choice);
  if (held) return held;
  const added = undrafted(choice);
  hand.picks.push(added);
  return added;
}

function undrafted(option: Choice): Tile {
  return { turn: null, action: 'pick', state: 'chosen', option, lostTo: null, how: null, mark: null };
}
