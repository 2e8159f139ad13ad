import type { DraftKind, Pin } from './rules';
import type { RoundRules } from './settings';
import type { RulesInput } from './tournament-commands';

/** A preset's version as a form offers it. */
export interface PresetOption extends Omit<Pin, 'hash'> {
  /** The drafts that it suits. */
  kinds: DraftKind[];
}

/** Rules as a form holds them. They can be sent as they are. */
export interface RulesForm extends RulesInput {
  presets: Record<DraftKind, Omit<Pin, 'hash'> | null>;
}

export function rulesForm({ bestOf, playAll, firstMap, presets }: RoundRules): RulesForm {
  return { bestOf, playAll, firstMap: firstMap?.id ?? null, presets };
}

/** A best of three on the site's own presets, where it has them. */
export function firstRules(options: PresetOption[]): RulesForm {
  const starter = (id: string): PresetOption | null => options.find(({ presetId }) => presetId === id) ?? null;
  return { bestOf: 3, playAll: false, firstMap: null, presets: { map: starter('bo3_maps'), civ: starter('bo3_civs') } };
}
