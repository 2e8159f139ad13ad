import { allOptions, isChoiceTurn, type ChoiceAction, type Option, type Party } from '@/lib/preset/preset';
import { holdings, type Holding } from './holdings';
import { judge } from './legality';
import type { Obstacle } from './refusal';
import { openTurnOf, openTurns, turnAt, type IndexedTurn } from './turn-order';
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

/** The index of the first turn that this viewer has yet to take, or -1. */
export function nextOwnTurn({ preset, events, viewer }: DraftView): number {
  const taken = new Set(events.map((event) => event.turn));
  return preset.turns.findIndex((turn, index) => turn.executor === viewer && !taken.has(index));
}

/** The options to show for the turn at hand. A snipe or steal shows only its targets. */
export function offerOf(view: DraftView): { option: Option; obstacle: Obstacle | null }[] {
  const turn = featuredTurn(view);
  if (!turn) return [];
  const obstacleTo = judge(view, turn);
  return allOptions(view.preset)
    .map((option) => ({ option, obstacle: obstacleTo(option.id) }))
    .filter(({ obstacle }) => obstacle !== 'not-offered' && obstacle !== 'never-held');
}

/** The viewer's own open turn, or else the first choice turn still to come. */
function featuredTurn(view: DraftView): IndexedTurn | undefined {
  const own = view.viewer === 'spectator' ? undefined : openTurnOf(view, view.viewer);
  const taken = new Set(view.events.map((event) => event.turn));
  const next = view.preset.turns.findIndex((turn, index) => isChoiceTurn(turn) && !taken.has(index));
  return own ?? (next === -1 ? undefined : turnAt(view.preset, next));
}
