/** The two lines of a match in the bracket. Which of them is the drafts' host is decided apart. */
export const SLOTS = ['a', 'b'] as const;
export type Slot = (typeof SLOTS)[number];
export type Pair<T> = Record<Slot, T>;

export function otherSlot(slot: Slot): Slot {
  return slot === 'a' ? 'b' : 'a';
}

export function pairOf<T>(make: (slot: Slot) => T): Pair<T> {
  return { a: make('a'), b: make('b') };
}
