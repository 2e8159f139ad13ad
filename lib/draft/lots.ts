import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/** Returns one of `legal`, which is never empty. `handovers` is 0 unless the turn is hidden and its seat changed hands. */
export type Draw = (turn: number, legal: string[], handovers: number) => string;

/** Published when a draft is created, so that the seed cannot be changed afterwards. */
export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

/**
 * Each option gets a lot from the seed, the turn and its id, and the lowest legal lot wins. So neither a crash nor an
 * undo can reroll a draw, and ruling out one option never changes which of the others would win.
 */
export function seededDraw(seed: string): Draw {
  // Otherwise a referee could reissue a seat to themselves, undo its hidden draw and watch it come out the same.
  return (turn, legal, handovers) => lowestLot(seed, handovers > 0 ? `${turn}+${handovers}` : `${turn}`, legal);
}

/** Which of two names, in the order in which they were given, is the host's. */
export function tossWinner(seed: string): 0 | 1 {
  return lowestLot(seed, 'toss', ['0', '1']) === '0' ? 0 : 1;
}

function lowestLot(seed: string, occasion: string, candidates: string[]): string {
  const keyed = hmac.create(sha256, utf8ToBytes(seed));
  return candidates
    .map((id) => ({
      id,
      lot: bytesToHex(
        keyed
          .clone()
          .update(utf8ToBytes(`${occasion}:${id}`))
          .digest(),
      ),
    }))
    .reduce((lowest, next) => (next.lot < lowest.lot ? next : lowest)).id;
}
