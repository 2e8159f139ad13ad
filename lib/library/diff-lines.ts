export interface DiffLine {
  change: 'kept' | 'removed' | 'added';
  text: string;
  /** In the old list for a removed line, otherwise in the new one. */
  index: number;
}

/** The fewest removals and additions that turn one list into the other, among the lines that are kept. */
export function diffLines(before: readonly string[], after: readonly string[]): DiffLine[] {
  const width = after.length + 1;
  const table = new Uint16Array((before.length + 1) * width);
  /** How many lines can be kept from these two places on. */
  const keepable = (b: number, a: number): number => table[b * width + a] ?? 0;
  for (let b = before.length - 1; b >= 0; b--) {
    for (let a = after.length - 1; a >= 0; a--) {
      table[b * width + a] =
        before[b] === after[a] ? keepable(b + 1, a + 1) + 1 : Math.max(keepable(b + 1, a), keepable(b, a + 1));
    }
  }

  const lines: DiffLine[] = [];
  for (let b = 0, a = 0; b < before.length || a < after.length;) {
    const [old, current] = [before[b], after[a]];
    if (old !== undefined && old === current) {
      lines.push({ change: 'kept', text: old, index: a++ });
      b++;
    } else if (old !== undefined && (current === undefined || keepable(b + 1, a) >= keepable(b, a + 1))) {
      lines.push({ change: 'removed', text: old, index: b++ });
    } else {
      lines.push({ change: 'added', text: current ?? '', index: a++ });
    }
  }
  return lines;
}
