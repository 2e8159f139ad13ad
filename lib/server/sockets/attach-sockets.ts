import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { DRAFT_NAMESPACE } from '@/lib/draft/protocol';
import type { DraftHub } from '../drafts/draft-hub';
import { serveCaptainsMode } from './captains-mode-namespace';
import { serveDraftNamespace } from './draft-namespace';

/** Serves both draft protocols at `/socket.io/`. */
export function attachSockets(http: HttpServer, hub: DraftHub): Server {
  const io = new Server(http, {
    // Overlays connect from anywhere. That is safe because only seat tokens carry authority here, never cookies.
    cors: { origin: '*' },
    serveClient: false,
  });
  serveCaptainsMode(io.of('/'), hub);
  serveDraftNamespace(io.of(DRAFT_NAMESPACE), hub);
  return io;
}
