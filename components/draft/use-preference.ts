import { useBrowserValue } from './browser-keys';

// Where the browser blocks storage, a preference at least lasts as long as the page.
const inMemory = new Map<string, string>();

/** A small value that this browser remembers, and that its other tabs follow. */
export function usePreference(name: string): [string | undefined, (value: string) => void] {
  const key = `town-center:preference:${name}`;
  const value = useBrowserValue(() => {
    try {
      return inMemory.get(key) ?? localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  });
  function set(next: string): void {
    try {
      localStorage.setItem(key, next);
    } catch {
      inMemory.set(key, next);
    }
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  }
  return [value, set];
}
