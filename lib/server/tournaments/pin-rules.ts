import { catalogueMap } from '@/lib/tournament/offer';
import { refuse, type Reply } from '@/lib/tournament/refusal';
import { DRAFT_KINDS, type Pin } from '@/lib/tournament/rules';
import type { RoundRules, Settings } from '@/lib/tournament/settings';
import type { RulesInput } from '@/lib/tournament/tournament-commands';
import type { Database } from '../db/open-database';
import { getPreset } from '../presets/get-preset';

/** Looks up the presets that the rules name. One that the tournament already uses needs no longer exist. */
export async function pinRules(
  db: Database,
  input: RulesInput,
  viewerId: string | null,
  settings?: Settings,
): Promise<Reply<{ rules: RoundRules; hashes: string[] }>> {
  const inUse = settings ? [settings.rules, ...Object.values(settings.rounds).flatMap(({ rules }) => rules ?? [])] : [];
  const known = inUse.flatMap(({ presets }) => DRAFT_KINDS.flatMap((kind) => presets[kind] ?? []));
  const presets: RoundRules['presets'] = { map: null, civ: null };
  for (const kind of DRAFT_KINDS) {
    const wanted = input.presets[kind];
    if (!wanted) continue;
    const same = known.find(({ presetId, version }) => presetId === wanted.presetId && version === wanted.version);
    presets[kind] = same ?? (await findPin(db, wanted, viewerId));
    if (!presets[kind]) return refuse('no-preset', wanted);
  }
  const firstMap = catalogueMap(input.firstMap);
  if (input.firstMap && !firstMap) return refuse('not-offered', { name: input.firstMap });
  const hashes = [...new Set(DRAFT_KINDS.flatMap((kind) => presets[kind]?.hash ?? []))];
  return { ok: true, rules: { bestOf: input.bestOf, playAll: input.playAll, firstMap, presets }, hashes };
}

async function findPin(
  db: Database,
  { presetId, version }: Pick<Pin, 'presetId' | 'version'>,
  viewerId: string | null,
): Promise<Pin | null> {
  const stored = await getPreset(db, presetId, { viewerId, version });
  return stored && { presetId: stored.id, version, name: stored.preset.name, hash: stored.contentHash };
}
