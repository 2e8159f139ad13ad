import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { DRAFT_NAMESPACE, LOBBY_NAMESPACE } from '@/lib/draft/protocol';
import type { DraftHub } from '../drafts/draft-hub';
import type { Lobby } from '../drafts/lobby';
import { serveCaptainsMode } from './captains-mode-namespace';
import { serveDraftNamespace } from './draft-namespace';
import { limitJoins } from './limit-joins';
import { serveLobbyNamespace } from './lobby-namespace';
import { shareWrites } from './shared-writes';
import { throttle } from './throttle';

/** Socket.IO at `/socket.io/`, with the limits that hold in every namespace. */
export function attachSockets(http: HttpServer, { rateLimits }: { rateLimits: boolean }): Server {
  const io = new Server(http, {
    // Overlays connect from anywhere. That is safe because only seat tokens carry authority here, never cookies.
    cors: { origin: '*' },
  });
  shareWrites(io.engine);
  limitJoins(io);
  if (rateLimits) {
    io.on('connection', throttle);
    io.on('new_namespace', (namespace) => namespace.on('connection', throttle));
  }
  return io;
}

/** Both draft protocols, and their lobbies. */
export function serveDrafts(io: Server, hub: DraftHub, lobby: Lobby): void {
  serveCaptainsMode(io.of('/'), hub, lobby);
  serveDraftNamespace(io.of(DRAFT_NAMESPACE), hub);
  serveLobbyNamespace(io.of(LOBBY_NAMESPACE), lobby);
}
