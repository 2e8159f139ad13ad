'use client';

import { useSyncExternalStore, type ReactNode } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** Sends a reset link's secret with the form. It is in the address's fragment, which only the browser has. */
export function ResetToken(): ReactNode {
  const token = useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => '',
  );
  return <input type="hidden" name="token" value={token} />;
}
