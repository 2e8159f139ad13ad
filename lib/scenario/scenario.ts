import type { Condition, Effect } from './trigger-parts';

/** Players are numbered 1 to 8, and 0 is the map itself. */
export const GAIA = 0;

export const COLOURS = ['blue', 'red', 'green', 'yellow', 'cyan', 'purple', 'grey', 'orange'] as const;
export type Colour = (typeof COLOURS)[number];

/** In tiles. x runs from the map's west corner to its north corner, y from west to south. */
export type Point = { x: number; y: number };

/** What a scenario means to the game. `ScenarioFile` is the layer below, which keeps every byte. */
export type Scenario = {
  name: string;
  author: string;
  instructions: string;
  /** The map is square. `terrain` has one id a tile, at `y * size + x`. */
  map: { size: number; terrain: number[] };
  /** The active players; player 1 comes first. */
  players: Player[];
  /** Whether the game ends when one side has no enemy left. If not, only a trigger can end it. */
  conquest: boolean;
  units: Unit[];
  /** A trigger's id is its index. */
  triggers: Trigger[];
  /** Trigger ids in the order in which the game visits them. */
  triggerOrder: number[];
  variables: Variable[];
  /** An XS file that the game must find on disk, and the copy of it, if any, that the scenario holds. */
  externalScript?: { name: string; text: string };
};

export type Player = {
  name: string;
  /** A computer player that `encodeScenario` writes has an AI that does nothing. */
  human: boolean;
  /** Such as `BYZANTINE-CIV`. Files before version 1.56 hold a number, given here in digits. */
  civilisation: string;
  /** An index into `COLOURS`. */
  colour: number;
  /** Player numbers. Everyone else is an enemy or neutral. */
  allies: number[];
  /** The tile on which the camera opens. */
  view?: Point;
};

export type Unit = Point & {
  /** Unique over all owners. */
  id: number;
  /** The object's id in the game data. */
  type: number;
  owner: number;
  /** Radians, clockwise from +x. */
  rotation: number;
};

export type Trigger = {
  name: string;
  enabled: boolean;
  looping: boolean;
  /** Shown while the trigger is enabled. `<Name>` in the text stands for that variable's value. */
  objective?: Objective;
  conditions: Condition[];
  /** In the order in which they run. Embedded XS is the `message` of a script call. */
  effects: Effect[];
};

export type Objective = {
  /** In the panel at the edge of the screen; empty if it is not shown there. */
  panelText: string;
  /** In the objectives dialog; empty if it is not listed there. */
  dialogText: string;
  /** Higher comes first. */
  order: number;
};

/** The name of one of the 256 trigger variables. */
export type Variable = { id: number; name: string };
