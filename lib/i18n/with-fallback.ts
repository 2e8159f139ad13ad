/** The English messages, with each replaced that the translation has. */
export function withFallback<Tree>(translation: unknown, english: Tree): Tree {
  if (typeof english === 'string')
    return typeof translation === 'string' && translation ? (translation as Tree) : english;
  if (typeof translation !== 'object' || translation === null) return english;
  const entries = Object.entries(english as object).map(([key, value]) => [
    key,
    withFallback(Reflect.get(translation, key), value),
  ]);
  return Object.fromEntries(entries) as Tree;
}
