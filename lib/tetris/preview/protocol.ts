import type { Action } from '../layout';
import type { TetrisSettings } from '../settings';
import type { Frame, Scene } from './scene';

/** From the page to its worker. `load` is answered with `loaded`, and `start` and `tick` with `frame`. */
export type Request =
  | { kind: 'load'; settings: TetrisSettings }
  | { kind: 'start'; seed: number }
  | { kind: 'press'; action: Action }
  | { kind: 'tick' };

export type Reply =
  | { kind: 'loaded'; bytes: Uint8Array; scene: Scene; frame: Frame }
  | { kind: 'frame'; frame: Frame }
  | { kind: 'failed'; message: string };
