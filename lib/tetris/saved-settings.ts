export const SAVE_LIMITS = { nameLength: 100, count: 100 } as const;

/** `query` is that of the settings' share link. */
export interface SavedSettings {
  name: string;
  query: string;
}

export type SaveRefusal = 'signed-out' | 'bad-name' | 'bad-settings' | 'too-many';

/** A change that goes through is answered with all that the user has saved. */
export type SavesOutcome = { ok: true; saves: SavedSettings[] } | { ok: false; refusal: SaveRefusal };

/** Names that look alike are alike. */
export function tidyName(name: string): string {
  return name
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
}
