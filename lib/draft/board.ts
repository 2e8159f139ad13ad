import { allOptions, isChoiceTurn, type ChoiceAction, type Option, type Party } from '@/lib/preset/preset';
import { holdings, type Holding } from './holdings';
import { judge } from './legality';
import type { Obstacle } from './refusal';
import { openTurnOf, openTurns, type IndexedTurn } from './turn-order';
import type { DraftView, SeenEvent } from './view';

/** The place of one choice turn on the board, filled or not. */
export interface Slot {
  turn: IndexedTurn & { action: ChoiceAction };
  event: SeenEvent | undefined;
  open: boolean;
  lostTo: Holding['lostTo'];
}

export function slotsOf(view: DraftView, owner: Party): Slot[] {
  const open = view.phase === 'running' ? openTurns(view) : [];
  const events = new Map(view.events.map((event) => [event.turn, event]));
  const losses = new Map(holdings(view).map((copy) => [copy.turn, copy.lostTo]));
  return view.preset.turns.flatMap((turn, index) => {
    if (turn.owner !== owner || !isChoiceTurn(turn)) return [];
    const isOpen = open.some((candidate) => candidate.index === index);
    return { turn: { ...turn, index }, event: events.get(index), open: isOpen, lostTo: losses.get(index) ?? null };
  });
}

/** The turn that this viewer may take right now. */
export function ownTurn(view: DraftView): IndexedTurn | undefined {
  return view.phase === 'running' && view.viewer !== 'spectator' ? openTurnOf(view, view.viewer) : undefined;
}

/** The turn whose options are on show. With `ahead` they can be selected, and with `now` locked in as well. */
export interface Feature {
  turn: IndexedTurn;
  mode: 'look' | 'ahead' | 'now';
}

/** A captain is shown their own next turn, and everyone else the next choice. */
export function featureOf(view: DraftView): Feature | undefined {
  const own = ownTurn(view);
  if (own) return { turn: own, mode: 'now' };
  const taken = new Set(view.events.map((event) => event.turn));
  const coming = view.preset.turns
    .map((turn, index) => ({ ...turn, index }))
    .filter((turn) => isChoiceTurn(turn) && !taken.has(turn.index));
  const next = coming.find((turn) => turn.executor === view.viewer);
  // The targets of a snipe or steal are not known until it is open.
  if (next && (next.action === 'pick' || next.action === 'ban')) return { turn: next, mode: 'ahead' };
  return coming[0] && { turn: coming[0], mode: 'look' };
}

/** The options to show for a turn. A snipe or steal shows only its targets. */
export function offerOf(view: DraftView, turn: IndexedTurn): { option: Option; obstacle: Obstacle | null }[] {
  const obstacleTo = judge(view, turn);
  return allOptions(view.preset)
    .map((option) => ({ option, obstacle: obstacleTo(option.id) }))
    .filter(({ obstacle }) => obstacle !== 'not-offered' && obstacle !== 'never-held');
}

/** The choices that were made or uncovered between two views. */
export function newsBetween(before: DraftView, after: DraftView): SeenEvent[] {
  return after.events.filter((event, index) => event.type !== 'control' && event.type !== before.events[index]?.type);
}
