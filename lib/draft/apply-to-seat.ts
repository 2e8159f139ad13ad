import type { Side } from '@/lib/preset/preset';
import type { Draft, Invitation, Seat } from './draft';
import type { SeatEntry } from './log';

/** A further device signs out the oldest. */
const MAX_DEVICES = 10;

export function applyToSeat(draft: Draft, entry: SeatEntry): Draft {
  const { side } = entry;
  const seat = draft.seats[side];
  switch (entry.type) {
    case 'claimed': {
      const { name, tokenHash, holder = null, node = 0 } = entry;
      const claimed = withSeat(draft, side, {
        name,
        tokenHashes: [tokenHash],
        holder,
        invitations: spend(seat.invitations, () => true),
        claims: seat.claims + 1,
        // A holder is given the token first, and connects with it afterwards.
        nodes: holder === null ? [node] : [],
        present: holder === null,
        ready: false,
      });
      if (draft.startedAt === null) return claimed;
      return { ...claimed, handovers: [...draft.handovers, { side, after: draft.events.length }] };
    }
    case 'renamed':
      return withSeat(draft, side, { name: entry.name });
    case 'left': {
      const nodes = seat.nodes.filter((node) => node !== (entry.node ?? node));
      if (nodes.length > 0) return withSeat(draft, side, { nodes });
      const playsOn = draft.startedAt !== null && !draft.clockRules.pauseOnDisconnect;
      return withSeat(draft, side, { nodes, present: false, ready: seat.ready && playsOn });
    }
    case 'returned':
      return withSeat(draft, side, {
        nodes: [...new Set([...seat.nodes, entry.node ?? 0])],
        present: true,
        returns: seat.returns + 1,
      });
    case 'ready':
      return withSeat(draft, side, { ready: true });
    case 'device-invited': {
      const others = seat.invitations.filter(({ to }) => to !== 'device');
      return withSeat(draft, side, {
        invitations: [...others, { hash: entry.invitationHash, to: 'device', spent: false }],
      });
    }
    case 'device-added':
      return withSeat(draft, side, {
        tokenHashes: [...seat.tokenHashes, entry.tokenHash].slice(-MAX_DEVICES),
        invitations: spend(seat.invitations, ({ hash }) => hash === entry.invitationHash),
      });
    case 'reissued':
      return withSeat(draft, side, {
        tokenHashes: [],
        holder: null,
        invitations: [...spend(seat.invitations, () => true), { hash: entry.invitationHash, to: 'seat', spent: false }],
        nodes: [],
        present: false,
        ready: false,
      });
  }
}

export function withSeat(draft: Draft, side: Side, changes: Partial<Seat>): Draft {
  return { ...draft, seats: { ...draft.seats, [side]: { ...draft.seats[side], ...changes } } };
}

/** Every way into the seat is closed, also a link for a further device that has yet to be used. */
export function withoutKeys({ invitations }: Seat): Partial<Seat> {
  return { tokenHashes: [], holder: null, invitations: spend(invitations, () => true) };
}

function spend(invitations: Invitation[], isSpent: (invitation: Invitation) => boolean): Invitation[] {
  return invitations.map((invitation) => (isSpent(invitation) ? { ...invitation, spent: true } : invitation));
}
