import type { Upload } from '@/lib/mod-files/upload';

/** What a player may add to their download from their own game: their two hotkey files, and `impact_petard.json`. */
export type OwnFiles = { hotkeys: Upload[]; particle?: Upload };

export const NO_OWN_FILES: OwnFiles = { hotkeys: [] };
