import { apply } from '@/lib/draft/apply';
import type { Draft } from '@/lib/draft/draft';
import { legalOptions } from '@/lib/draft/legality';
import { chooserOf } from '@/lib/draft/secrets';
import { Table } from '@/lib/draft/testing/table';
import { openTurns, type IndexedTurn } from '@/lib/draft/turn-order';
import { viewFor } from '@/lib/draft/view';
import { isChoiceTurn, type Preset } from '../../preset';

// Shares nothing with the check but the rules of a draft, and takes no short cut.

const legalIn = (draft: Draft, turn: IndexedTurn) => legalOptions(viewFor(draft, chooserOf(turn)), turn);

function take(draft: Draft, turn: number, option?: string) {
  if (option === undefined) return apply(draft, { type: 'control', at: 0, turn });
  return apply(draft, { type: 'chose', at: 0, turn, option, method: 'captain' });
}

function emptyTurns(draft: Draft): number[] {
  const open = openTurns(draft);
  const empty = open.filter((turn) => isChoiceTurn(turn) && legalIn(draft, turn).length === 0);
  return empty.filter((turn) => turn.executor === 'none' || empty.length === open.length).map(({ index }) => index);
}

/** Tries every option in every turn, and both orders of every pair. `endings` counts the ways to finish with no skip. */
export function searchAll(preset: Preset) {
  const found = { stuck: false, endings: 0 };
  const visit = (draft: Draft) => {
    const open = openTurns(draft);
    if (open.length === 0) found.endings++;
    found.stuck ||= emptyTurns(draft).length > 0;
    for (const turn of open) {
      for (const option of isChoiceTurn(turn) ? legalIn(draft, turn) : [undefined])
        visit(take(draft, turn.index, option));
    }
  };
  visit(new Table(preset).draft);
  return found;
}

/** The turns that are stuck after these moves. Throws if a move is not legal. */
export function stuckAfter(preset: Preset, moves: { turn: number; option?: string }[]): number[] {
  let { draft } = new Table(preset);
  for (const move of moves) {
    const turn = openTurns(draft).find(({ index }) => index === move.turn);
    const allowed = turn && (isChoiceTurn(turn) ? legalIn(draft, turn) : [undefined]);
    if (!allowed?.some((option) => option === move.option)) throw new Error(`Not legal: ${JSON.stringify(move)}`);
    draft = take(draft, move.turn, move.option);
  }
  return emptyTurns(draft);
}
