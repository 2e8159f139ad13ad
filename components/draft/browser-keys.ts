import { useSyncExternalStore } from 'react';
import type { Side } from '@/lib/preset/preset';

/** A seat's token, the invitation to it that the draft's creator has yet to pass on, or a referee's token. */
type KeyKind = 'seat' | 'invitation' | 'referee';

type Role = Side | 'referee';

// Where the browser blocks storage, keys at least last as long as the page.
const inMemory = new Map<string, string>();

const nameOf = (kind: KeyKind, draftId: string, role: Role): string => `town-center:${kind}:${draftId}:${role}`;

export function readKey(kind: KeyKind, draftId: string, role: Role): string | undefined {
  const name = nameOf(kind, draftId, role);
  try {
    return inMemory.get(name) ?? localStorage.getItem(name) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeKey(kind: KeyKind, draftId: string, role: Role, key: string | null): void {
  const name = nameOf(kind, draftId, role);
  inMemory.delete(name);
  try {
    if (key === null) localStorage.removeItem(name);
    else localStorage.setItem(name, key);
  } catch {
    if (key !== null) inMemory.set(name, key);
  }
}

/** The drafts that this browser has any key to. */
export function draftsWithKeys(): string[] {
  try {
    return [
      ...new Set(
        Object.keys(localStorage).flatMap(
          (name) => /^town-center:(?:seat|invitation|referee):(\w+):/.exec(name)?.[1] ?? [],
        ),
      ),
    ];
  } catch {
    return [];
  }
}

export function newSeatToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

function subscribe(onChange: () => void): () => void {
  const events = ['storage', 'hashchange'];
  for (const event of events) addEventListener(event, onChange);
  return () => events.forEach((event) => removeEventListener(event, onChange));
}

/** Reads from the browser's storage or address bar. It is undefined while the page renders on the server. */
export function useBrowserValue(read: () => string | undefined): string | undefined {
  return useSyncExternalStore(subscribe, read, () => undefined);
}
