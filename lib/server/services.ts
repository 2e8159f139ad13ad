import type { HiddenWatch } from './admin/hidden-watch';
import type { Art } from './art/art';
import type { Database } from './db/open-database';
import type { DraftHub } from './drafts/draft-hub';
import type { Lobby } from './drafts/lobby';
import type { Limiter } from './guards/limiter';
import type { OverlayFeeds } from './overlay/overlay-feeds';
import type { EncodePicture } from './pictures/encode-picture';
import type { Settings } from './settings';
import type { TetrisBuilder } from './tetris/tetris-builder';
import type { TournamentHub } from './tournaments/tournament-hub';
import type { Courier } from './webhooks/courier';

/** What exists once in the process. Next's bundle and the server's meet here. */
export interface Services {
  settings: Settings;
  db: Database;
  art: Art;
  drafts: DraftHub;
  lobby: Lobby;
  hidden: HiddenWatch;
  limiter: Limiter;
  tournaments: TournamentHub;
  overlays: OverlayFeeds;
  courier: Courier;
  tetrisBuilder: TetrisBuilder;
  encodePicture: EncodePicture;
  /** How many sockets are open. */
  connections: () => number;
}

const KEY = Symbol.for('town-center.services');
const holder = globalThis as { [KEY]?: Services };

export function provideServices(provided: Services): void {
  holder[KEY] = provided;
}

/** Call this inside a request, never while a module loads: there are no services during `next build`. */
export function services(): Services {
  const provided = holder[KEY];
  if (!provided) throw new Error('The pages are running without their server. Use `npm start` or `npm run dev`.');
  return provided;
}
