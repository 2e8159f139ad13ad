import { apply } from '@/lib/draft/apply';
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

/** Which captains of one draft are connected to this node. The log says the same of every node, and is kept to it. */
export class Attendance {
  private readonly sitters = new Map<Sitter, Side>();
  private readonly goneSince: Record<Side, number> = { host: 0, guest: 0 };

  constructor(private readonly node: number) {}

  sideOf(sitter: Sitter): Side | undefined {
    return this.sitters.get(sitter);
  }

  /** The entries that seat someone, made to say that it is on this node. */
  arriving(draft: Draft, { tokenHash }: Sitter, entries: Entry[], now: number): Entry[] {
    const { node } = this;
    const here = entries.map((entry) =>
      entry.type === 'claimed' || entry.type === 'returned' ? { ...entry, node } : entry,
    );
    const after = here.reduce(apply, draft);
    const side = sideOfToken(after, tokenHash);
    if (!side || isOver(after) || after.seats[side].nodes.includes(node)) return here;
    return [...here, { type: 'returned', at: now, side, node }];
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

  /** The entries that record who has gone from this node, or is still here although another took it for dead. */
  corrections(draft: Draft, now: number): Entry[] {
    if (isOver(draft)) return [];
    const { node } = this;
    const connected = [...this.sitters.values()];
    let at = draft.lastEntryAt;
    return SIDES.filter((side) => connected.includes(side) !== draft.seats[side].nodes.includes(node)).map((side) => {
      const type = connected.includes(side) ? 'returned' : 'left';
      at = Math.max(at, type === 'left' ? this.goneSince[side] : now);
      return { type, at, side, node };
    });
  }
}
