import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False until the page's scripts have taken over, before which input would be lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
