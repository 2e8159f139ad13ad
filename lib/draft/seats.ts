import { SIDES, type Side } from '@/lib/preset/preset';
import { accept, refuse, type Decision } from './decision';
import { isOver, type Draft } from './draft';
import type { Entry } from './log';
import { seatingOf } from './view';

export interface Claim {
  side: Side;
  name: string;
  /** The token that the seat will belong to. */
  tokenHash: string;
  invitationHash?: string;
}

export function sideOfToken(draft: Draft, tokenHash: string): Side | undefined {
  return SIDES.find((side) => draft.seats[side].tokenHashes.includes(tokenHash));
}

/** Claiming again with the same token is a return, so a captain whose acknowledgement was lost is not locked out. */
export function claimSeat(draft: Draft, { side, name, tokenHash, invitationHash }: Claim, now: number): Decision {
  const held = sideOfToken(draft, tokenHash);
  if (held) return held === side ? returnToSeat(draft, tokenHash, now) : refuse('already-seated');
  if (isOver(draft)) return refuse('finished');

  const seat = draft.seats[side];
  const invitation = seat.invitations.find(({ hash }) => hash === invitationHash);
  if (invitation?.spent) return refuse('used-invitation');
  if (invitation?.to === 'device') {
    return accept({ type: 'device-added', at: now, side, tokenHash, invitationHash }, ...arrival(draft, side, now));
  }
  if (!invitation && seatingOf(draft) !== 'open') return refuse('bad-invitation');
  if (seat.present) return refuse('seat-taken');
  return accept({ type: 'claimed', at: now, side, name: draft.setup.fixedNames?.[side] ?? name, tokenHash });
}

/** Seats someone whom the draft's occasion vouches for. The seat's own holder only gains a device. */
export function admitHolder(draft: Draft, side: Side, holder: string, tokenHash: string, now: number): Decision {
  if (isOver(draft)) return refuse('finished');
  const seat = draft.seats[side];
  if (seat.holder === holder) return accept({ type: 'device-added', at: now, side, tokenHash });
  return accept({ type: 'claimed', at: now, side, name: seat.name ?? '', tokenHash, holder });
}

export function returnToSeat(draft: Draft, tokenHash: string, now: number): Decision {
  const side = sideOfToken(draft, tokenHash);
  if (!side) return refuse('bad-token');
  return isOver(draft) ? accept() : accept(...arrival(draft, side, now));
}

/** A new invitation takes the place of the last. */
export function inviteDevice(draft: Draft, side: Side, invitationHash: string, now: number): Decision {
  return isOver(draft) ? refuse('finished') : accept({ type: 'device-invited', at: now, side, invitationHash });
}

export function renameSeat(draft: Draft, side: Side, name: string, now: number): Decision {
  if (isOver(draft)) return refuse('finished');
  if (draft.setup.fixedNames) return refuse('names-fixed');
  return draft.seats[side].name === name ? accept() : accept({ type: 'renamed', at: now, side, name });
}

export function markReady(draft: Draft, side: Side, now: number): Decision {
  if (isOver(draft)) return refuse('finished');
  return draft.seats[side].ready ? accept() : accept({ type: 'ready', at: now, side });
}

function arrival(draft: Draft, side: Side, now: number): Entry[] {
  return draft.seats[side].present ? [] : [{ type: 'returned', at: now, side }];
}
