/** The invitation or referee's token that the page's link carries after its "#". */
export function linkSecret(): string | undefined {
  return location.hash.slice(1) || undefined;
}

/** Sets or removes query parameters without loading anything, so that a reload or a copied address keeps them. */
export function changeAddress(changes: Record<string, string | null>, secret: 'keep' | 'drop' = 'keep'): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (secret === 'drop') url.hash = '';
  history.replaceState(null, '', url);
}
