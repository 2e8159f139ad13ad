import { isOver, type Draft } from '@/lib/draft/draft';
import type { Entry } from '@/lib/draft/log';
import { sideOfToken } from '@/lib/draft/seats';
import { SIDES, type Side } from '@/lib/preset/preset';

/** A connection that has shown a seat's token. */
export interface Sitter {
  tokenHash: string;
  /** Called when the token stops counting, before anything more is announced. */
  unseat: () => void;
}

/** Which captains are connected to one draft, against which the log's word on their presence is checked. */
export class Attendance {
  private readonly sitters = new Map<Sitter, Side>();
  private readonly goneSince: Record<Side, number>;

  /** `unattendedSince` is when any captain whom the log still shows as present was last connected. */
  constructor(unattendedSince: number) {
    this.goneSince = { host: unattendedSince, guest: unattendedSince };
  }

  sideOf(sitter: Sitter): Side | undefined {
    return this.sitters.get(sitter);
  }

  add(sitter: Sitter, draft: Draft): void {
    const side = sideOfToken(draft, sitter.tokenHash);
    if (side) this.sitters.set(sitter, side);
  }

  remove(sitter: Sitter, since: number): void {
    const side = this.sitters.get(sitter);
    if (side) this.goneSince[side] = since;
    this.sitters.delete(sitter);
  }

  unseatRevoked(draft: Draft): void {
    for (const [sitter, side] of this.sitters) {
      if (draft.seats[side].tokenHashes.includes(sitter.tokenHash)) continue;
      this.remove(sitter, draft.lastEntryAt);
      sitter.unseat();
    }
  }

  /** The entries that record who has gone. */
  departures(draft: Draft): Entry[] {
    if (isOver(draft)) return [];
    const connected = new Set([...this.sitters.values(), draft.setup.bot]);
    return SIDES.filter((side) => draft.seats[side].present && !connected.has(side)).map((side) => ({
      type: 'left',
      at: Math.max(this.goneSince[side], draft.lastEntryAt),
      side,
    }));
  }
}
