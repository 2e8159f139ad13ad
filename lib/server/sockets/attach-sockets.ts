import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { DRAFT_NAMESPACE, LOBBY_NAMESPACE } from '@/lib/draft/protocol';
import type { DraftHub } from '../drafts/draft-hub';
import type { Lobby } from '../drafts/lobby';
import { serveCaptainsMode } from './captains-mode-namespace';
import { serveDraftNamespace } from './draft-namespace';
import { serveLobbyNamespace } from './lobby-namespace';

/** Serves both draft protocols at `/socket.io/`. */
export function attachSockets(http: HttpServer, hub: DraftHub, lobby: Lobby): Server {
  const io = new Server(http, {
    // Overlays connect from anywhere. That is safe because only seat tokens carry authority here, never cookies.
    cors: { origin: '*' },
  });
  serveCaptainsMode(io.of('/'), hub, lobby);
  serveDraftNamespace(io.of(DRAFT_NAMESPACE), hub);
  serveLobbyNamespace(io.of(LOBBY_NAMESPACE), hub, lobby);
  return io;
}
