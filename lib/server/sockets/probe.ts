import type { Socket } from 'socket.io';
import { PROBE_EVERY_MS, PROBE_PATIENCE_MS, type ClientEvents, type ServerEvents } from '@/lib/draft/protocol';

/**
 * Socket.IO's own pings need up to 45 s to notice a link that has gone silent, which is longer than a turn. So a
 * captain's page is probed more often. `onSilence` is told when it last answered.
 */
export function probe(socket: Socket<ClientEvents, ServerEvents>, onSilence: (lastHeardAt: number) => void): void {
  const lastHeardAt = Date.now();
  setTimeout(() => {
    if (!socket.connected) return;
    socket.timeout(PROBE_PATIENCE_MS).emit('probe', (error) => {
      if (!error) probe(socket, onSilence);
      else if (socket.connected) onSilence(lastHeardAt);
    });
  }, PROBE_EVERY_MS).unref();
}
