/** Whole numbers below `sides`, the same ones for the same seed. */
export function dice(seed: number) {
  let state = (seed * 2654435761) % 2147483647 || 1;
  return (sides: number) => (state = (state * 48271) % 2147483647) % sides;
}
