import type { ClockRules } from './clock';

export const SIDES = ['host', 'guest'] as const;
export type Side = (typeof SIDES)[number];

/** A captain, or `none`: nobody as a turn's owner, the server as its executor. */
export type Party = Side | 'none';

export const CHOICE_ACTIONS = ['pick', 'ban', 'snipe', 'steal'] as const;
export type ChoiceAction = (typeof CHOICE_ACTIONS)[number];

export const REVEAL_ACTIONS = ['reveal-all', 'reveal-picks', 'reveal-bans', 'reveal-snipes'] as const;
export type RevealAction = (typeof REVEAL_ACTIONS)[number];

export const CONTROL_ACTIONS = [...REVEAL_ACTIONS, 'pause', 'reset-limits'] as const;
export type ControlAction = (typeof CONTROL_ACTIONS)[number];

export type Action = ChoiceAction | ControlAction;

export const EXCLUSIVITIES = ['global', 'exclusive', 'nonexclusive'] as const;
export type Exclusivity = (typeof EXCLUSIVITIES)[number];

export const DEFAULT_CATEGORY = 'default';
export const DEFAULT_POOL_ID = 'default';
export const DEFAULT_POOL_NAME = 'Default';

/** Anything that can be chosen: a civilisation, a map. */
export interface Option {
  id: string;
  name: string;
  category: string;
  /** Absent when the option has Captains Mode's default pictures. */
  images?: { unit: string; emblem: string; animatedLeft: string; animatedRight: string };
  /** Has no effect; kept for Captains Mode's tools. Absent when it is their default. */
  i18nPrefix?: string;
}

export interface Pool {
  id: string;
  name: string;
  /** Captains Mode's tools tell a civilisation draft by its bitmask, so a pool remembers which form it has. */
  kind: 'civilisations' | 'list';
  options: Option[];
}

export interface Turn {
  /** Has no effect; kept for Captains Mode's tools when they sent one. */
  id?: string;
  /** Whose choice it counts as. */
  owner: Party;
  /** Who makes the choice. */
  executor: Party;
  action: Action;
  exclusivity: Exclusivity;
  hidden: boolean;
  /** Open at the same time as the next turn. Set on the first turn of a pair only. */
  parallel: boolean;
  categories: string[];
  poolId: string;
}

export interface CategoryLimit {
  action: 'pick' | 'ban';
  category: string;
  max: number;
}

/** A preset that has passed every check. This is also the form in which presets are stored. */
export interface Preset {
  name: string;
  pools: Pool[];
  turns: Turn[];
  limits: CategoryLimit[];
  /** Absent when it is the default. */
  clock?: ClockRules;
}

export type ChoiceTurn = Turn & { action: ChoiceAction };

export function isChoiceAction(action: Action): action is ChoiceAction {
  return (CHOICE_ACTIONS as readonly Action[]).includes(action);
}

export function isChoiceTurn(turn: Turn): turn is ChoiceTurn {
  return isChoiceAction(turn.action);
}

export function opponent(side: Side): Side {
  return side === 'host' ? 'guest' : 'host';
}

export function allOptions(preset: Preset): Option[] {
  return preset.pools.flatMap((pool) => pool.options);
}

/** A preset as it is read or edited, before the checks. Captains Mode's JSON can give a turn to the spectators. */
export interface UncheckedPreset extends Omit<Preset, 'turns'> {
  turns: UncheckedTurn[];
}

export interface UncheckedTurn extends Omit<Turn, 'owner' | 'executor'> {
  owner: Party | 'spectator';
  executor: Party | 'spectator';
}
