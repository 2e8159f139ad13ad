/** A figure fails the run if it is above its `limit` or below its `least`. */
export type Figure = { name: string; value: number; limit?: number; least?: number };

/** Prints a figure, and says whether it is within bounds. */
export function report({ name, value, limit, least }: Figure): boolean {
  const met = value <= (limit ?? Infinity) && value >= (least ?? -Infinity);
  const bound = limit !== undefined ? `  limit ${limit}` : least !== undefined ? `  at least ${least}` : '';
  const shown = Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1));
  console.log(`${name.padEnd(64)}${String(shown).padStart(9)}${bound}${bound && !met ? ', MISSED' : ''}`);
  return met || !bound;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}
