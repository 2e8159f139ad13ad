import { presetKinds } from '@/lib/library/preset-kind';
import type { Preset } from '@/lib/preset/preset';
import type { PresetOption } from '@/lib/tournament/preset-option';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';
import { searchPresets, type PresetSearch } from '../presets/search-presets';

const SUITS = { maps: ['map'], civilisations: ['civ'], other: ['map', 'civ'] } as const;

/** What a form offers at first: the viewer's own presets, those they starred, and the site's. */
export async function usualPresets(db: Database, viewerId: string | null): Promise<PresetOption[]> {
  const own = viewerId ? [{ ownerId: viewerId }, { starred: true }] : [];
  const options: PresetOption[] = [];
  for (const wanted of [...own, { starter: true, pageSize: 50 }])
    options.push(...(await search(db, { ...wanted, viewerId })));
  return [...new Map(options.map((option) => [option.presetId, option])).values()];
}

export async function findPresets(db: Database, viewerId: string | null, text: string): Promise<PresetOption[]> {
  const code = /^(?:\S*\/preset\/)?(\w+)(?:[/?#]\S*)?$/.exec(text.trim())?.[1];
  const linked = code && (await getPreset(db, code, { viewerId }));
  return linked ? [optionOf(linked.id, linked.version, linked.preset)] : search(db, { text, viewerId, pageSize: 8 });
}

async function search(db: Database, wanted: PresetSearch): Promise<PresetOption[]> {
  const { presets } = await searchPresets(db, wanted);
  return presets.map(({ id, newestVersion, preset }) => optionOf(id, newestVersion, preset));
}

function optionOf(presetId: string, version: number, preset: Preset): PresetOption {
  return { presetId, version, name: preset.name, kinds: presetKinds(preset).flatMap((kind) => SUITS[kind]) };
}
