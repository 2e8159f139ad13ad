import type { Colour } from '@/lib/scenario/scenario';
import type { Area } from '../geometry';
import type { Cell } from '../layout';

/** What the camera shows that never changes. Places are in cells throughout, and need not be whole. */
export interface Scene {
  view: Area;
  board: Area;
  hold?: Area;
  previews: Area[];
  /** The centres of the map's tiles in view. On screen each is a diamond of `tileSize`. */
  tiles: (Cell & { terrain: number })[];
  tileSize: { rows: number; columns: number };
}

export type Facing = 'front' | 'left' | 'back' | 'right';

/** A simulated unit in view. */
export interface Figure extends Cell {
  type: number;
  kind: 'soldier' | 'ghost' | 'garbage' | 'flame' | 'blast';
  colour: Colour;
  facing: Facing;
}

/** What one tick of the simulator left on screen. */
export interface Frame {
  tick: number;
  figures: Figure[];
  deaths: Figure[];
  objectives: string[];
}
