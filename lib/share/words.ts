import type { DraftView } from '@/lib/draft/view';
import type { Side } from '@/lib/preset/preset';
import type share from '@/messages/en/share.json';

/** The messages of `share.words`, in the reader's language. */
export type Words = (key: keyof typeof share.words, values?: Record<string, string | number>) => string;

/** A seat without a name goes by its side, as does one whose name `clean` leaves nothing of. */
export function captainNames({ seats }: DraftView, t: Words, clean = (name: string) => name): Record<Side, string> {
  const nameOf = (side: Side): string => clean(seats[side].name ?? '') || t(side);
  return { host: nameOf('host'), guest: nameOf('guest') };
}

export function statusOf({ phase, events, preset }: DraftView, t: Words): string {
  const turns = preset.turns.length;
  return t(phase, { turn: Math.min(events.length + 1, turns), turns });
}
