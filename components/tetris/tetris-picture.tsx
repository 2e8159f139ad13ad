import type { ReactNode } from 'react';
import type { Frame, Scene } from '@/lib/tetris/preview/scene';
import { PreviewSession } from '@/lib/tetris/preview/session';
import { DEFAULT_SETTINGS } from '@/lib/tetris/settings';
import { Screen } from './preview/screen';

let still: { scene: Scene; frame: Frame } | undefined;

/** The server plays the default scenario once, and keeps what it saw. */
function defaultStill(): { scene: Scene; frame: Frame } {
  if (still) return still;
  const session = new PreviewSession(DEFAULT_SETTINGS);
  return (still = { scene: session.scene, frame: session.demonstrate() });
}

export function TetrisPicture(): ReactNode {
  return <Screen {...defaultStill()} />;
}
