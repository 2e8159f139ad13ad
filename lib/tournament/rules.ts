export const DRAFT_KINDS = ['map', 'civ'] as const;
export type DraftKind = (typeof DRAFT_KINDS)[number];

export const HOST_RULES = ['seed', 'choice', 'toss'] as const;
export type HostRule = (typeof HOST_RULES)[number];

/** A map or a civilisation. `OptionArt` and `optionLabel` take it. */
export interface Choice {
  id: string;
  name: string;
}

/** One version of a preset. The hash finds its content even after the preset is deleted. */
export interface Pin {
  presetId: string;
  version: number;
  name: string;
  hash: string;
}

/** How a round's matches are played. */
export interface Rules {
  bestOf: number;
  /** Every game is played, even once the winner is known. */
  playAll: boolean;
  /** The map of game 1, whatever the draft says. */
  firstMap: Choice | null;
  presets: Record<DraftKind, Pin | null>;
  hostRule: HostRule;
  /** Civilisations a side plays in each game. */
  teamSize: number;
}

export function winsNeeded({ bestOf }: Pick<Rules, 'bestOf'>): number {
  return (bestOf + 1) / 2;
}
