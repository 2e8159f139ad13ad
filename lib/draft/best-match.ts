const sameLetters = new Intl.Collator('en', { sensitivity: 'base' });

/** Of the entries that a filter lets through, the one that Enter selects: "arena" means Arena, not Amazon Arena. */
export function bestMatch<Entry extends { label: string }>(matches: Entry[], filter: string): Entry | undefined {
  const typed = filter.trim();
  if (!typed) return undefined;
  const is = (text: string): boolean => sameLetters.compare(text, typed) === 0;
  return (
    matches.find(({ label }) => is(label)) ??
    matches.find(({ label }) => is(label.slice(0, typed.length))) ??
    matches[0]
  );
}
