import { SIDES, type Side } from '@/lib/preset/preset';
import { accept, refuse, type Decision } from './decision';
import type { Draft } from './draft';
import { isFinished } from './turn-order';

export interface Claim {
  side: Side;
  name: string;
  /** The token that the seat will belong to. */
  tokenHash: string;
  invitationHash?: string;
}

export function sideOfToken(draft: Draft, tokenHash: string): Side | undefined {
  return SIDES.find((side) => draft.seats[side].tokenHash === tokenHash);
}

/** Claiming again with the same token is a return, so a captain whose acknowledgement was lost is not locked out. */
export function claimSeat(draft: Draft, { side, name, tokenHash, invitationHash }: Claim, now: number): Decision {
  const held = sideOfToken(draft, tokenHash);
  if (held) return held === side ? returnToSeat(draft, tokenHash, now) : refuse('already-seated');
  if (isFinished(draft)) return refuse('finished');

  const { invitations, fixedNames } = draft.setup;
  if (invitations) {
    if (invitationHash !== invitations[side]) return refuse('bad-invitation');
    if (draft.seats[side].claims > 0) return refuse('used-invitation');
  }
  if (draft.seats[side].present) return refuse('seat-taken');
  return accept({ type: 'claimed', at: now, side, name: fixedNames?.[side] ?? name, tokenHash });
}

export function returnToSeat(draft: Draft, tokenHash: string, now: number): Decision {
  const side = sideOfToken(draft, tokenHash);
  if (!side) return refuse('bad-token');
  return draft.seats[side].present || isFinished(draft) ? accept() : accept({ type: 'returned', at: now, side });
}

export function renameSeat(draft: Draft, side: Side, name: string, now: number): Decision {
  if (isFinished(draft)) return refuse('finished');
  if (draft.setup.fixedNames) return refuse('names-fixed');
  return draft.seats[side].name === name ? accept() : accept({ type: 'renamed', at: now, side, name });
}

export function markReady(draft: Draft, side: Side, now: number): Decision {
  if (isFinished(draft)) return refuse('finished');
  return draft.seats[side].ready ? accept() : accept({ type: 'ready', at: now, side });
}
