import type { Preset } from '@/lib/preset/preset';
import type { PresetDetails } from './details';
import type { PresetKind } from './preset-kind';

export const PRESET_SORTS = ['used', 'stars', 'new'] as const;
export type PresetSort = (typeof PRESET_SORTS)[number];

/** What the library knows of a preset, beside its content. */
export interface PresetRecord extends PresetDetails {
  id: string;
  owner: { id: string; name: string } | null;
  starter: boolean;
  archived: boolean;
  newestVersion: number;
  starCount: number;
  draftCount: number;
  /** When the newest version was saved. */
  updatedAt: Date;
}

export interface ListedPreset extends PresetRecord {
  /** The newest version. */
  preset: Preset;
}

export interface PresetFilter {
  /** Each word must begin a word of the name, description or tags. */
  text?: string;
  tag?: string;
  kind?: PresetKind;
  /** Only the site's own presets. */
  starter?: boolean;
}

export interface PresetPage {
  presets: ListedPreset[];
  page: number;
  hasMore: boolean;
}
