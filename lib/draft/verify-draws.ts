import { SKIPPED } from '@/lib/preset/reserved-ids';
import { drawOn, isLostOnTimeout } from './choose';
import { commitmentTo, seededDraw, tossWinner } from './lots';
import { rewind } from './rewind';
import { chooserOf } from './secrets';
import { turnAt } from './turn-order';
import type { DraftView } from './view';

export interface Verification {
  ok: boolean;
  seedMatches: boolean;
  /** Null if there was no toss. */
  tossMatches: boolean | null;
  draws: { turn: number; recorded: string; expected: string }[];
}

/** Makes every draw of a finished draft again from its published seed. Null while there is no seed. */
export function verifyDraws(view: DraftView, commitment: string = view.commitment): Verification | null {
  const { proof, toss } = view;
  if (!proof) return null;
  const draw = seededDraw(proof.seed);
  const draws = view.events.flatMap((event, index) => {
    if (event.type !== 'choice' || event.method === 'captain') return [];
    const turn = turnAt(view.preset, event.turn);
    const then = rewind(view, index, event.byReferee ? 'spectator' : chooserOf(turn));
    const handovers = proof.handovers.filter(({ after }) => after <= index);
    const lost = event.method === 'timeout' && isLostOnTimeout(view, turn);
    return { turn: turn.index, recorded: event.option, expected: lost ? SKIPPED : drawOn(then, turn, handovers, draw) };
  });
  const seedMatches = commitmentTo(proof.seed) === commitment;
  const tossMatches = toss && toss[tossWinner(proof.seed)] === view.seats.host.name;
  const ok = seedMatches && tossMatches !== false && draws.every(({ recorded, expected }) => recorded === expected);
  return { ok, seedMatches, tossMatches, draws };
}
