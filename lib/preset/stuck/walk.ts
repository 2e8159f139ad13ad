import { legalOptions } from '@/lib/draft/legality';
import { viewAfter, type Move } from '@/lib/draft/replay';
import { chooserOf } from '@/lib/draft/secrets';
import { openTurns, type IndexedTurn } from '@/lib/draft/turn-order';
import { isChoiceTurn, type Preset } from '../preset';
import { SKIPPED } from '../reserved-ids';

export interface OpenTurn {
  turn: IndexedTurn;
  /** Legal on its chooser's view. Null for a reveal, pause or reset. */
  legal: string[] | null;
}

/** The turns that are next after these moves, by the real rules. */
export function openAfter(preset: Preset, moves: Move[]): OpenTurn[] {
  return openTurns({ preset, events: moves }).map((turn) => ({
    turn,
    legal: isChoiceTurn(turn) ? legalOptions(viewAfter(preset, moves, chooserOf(turn)), turn) : null,
  }));
}

/** An empty turn with nothing to wait for. A captain waits for the other turn of a pair; the server does not. */
export function stuckAmong(open: OpenTurn[]): OpenTurn | undefined {
  const empty = open.filter(({ legal }) => legal?.length === 0);
  return empty.length === open.length ? empty[0] : empty.find(({ turn }) => turn.executor === 'none');
}

/** The open turn to deal with first: one that is stuck, or else one that can be taken. */
export function firstAmong(open: OpenTurn[]): OpenTurn | undefined {
  return stuckAmong(open) ?? open.find(({ legal }) => legal?.length !== 0);
}

/** Takes a turn with the option that `draw` gives, or skips it if it has none. */
export function moveFor({ turn, legal }: OpenTurn, draw: (legal: string[]) => string | undefined): Move {
  return legal ? { turn: turn.index, option: draw(legal) ?? SKIPPED } : { turn: turn.index };
}

/** Adds drawn moves until the draft is over, or a further turn is stuck. */
export function playOn(preset: Preset, moves: Move[], draw: (legal: string[]) => string | undefined): Move[] {
  const played = [...moves];
  for (;;) {
    const open = openAfter(preset, played);
    const next = firstAmong(open);
    if (!next || (stuckAmong(open) && played.length > moves.length)) return played;
    played.push(moveFor(next, draw));
  }
}

/** The moves up to the first that this preset does not allow, as after an edit. */
export function legalStart(preset: Preset, moves: Move[]): Move[] {
  const end = moves.findIndex(({ turn, option }, at) => {
    const open = openAfter(preset, moves.slice(0, at)).find((candidate) => candidate.turn.index === turn);
    if (!open) return true;
    if (!open.legal || option === undefined) return open.legal !== null || option !== undefined;
    return open.legal.length === 0 ? option !== SKIPPED : !open.legal.includes(option);
  });
  return end < 0 ? moves : moves.slice(0, end);
}
