import type { Socket } from 'socket.io';
import { PROBE_EVERY_MS, PROBE_PATIENCE_MS, type ClientEvents, type ServerEvents } from '@/lib/draft/protocol';

/** For a captain whose clock is not running. It is within the silence that a page puts up with. */
const IDLE_PROBE_MS = 3 * PROBE_EVERY_MS;

interface Probing {
  isOnTurn: () => boolean;
  onSilence: (lastHeardAt: number) => void;
}

/**
 * Socket.IO's own pings need up to 45 s to notice a link that has gone silent, which is longer than a turn. So a
 * captain's page is probed more often.
 */
export function probe(socket: Socket<ClientEvents, ServerEvents>, { isOnTurn, onSilence }: Probing): void {
  let lastHeardAt = Date.now();
  let waits = 0;
  const timer = setTimeout(() => {
    if (!socket.connected) return;
    if (++waits * PROBE_EVERY_MS < IDLE_PROBE_MS && !isOnTurn()) return void timer.refresh();
    socket.timeout(PROBE_PATIENCE_MS).emit('probe', (error) => {
      if (error) return socket.connected && onSilence(lastHeardAt);
      lastHeardAt = Date.now();
      waits = 0;
      timer.refresh();
    });
  }, PROBE_EVERY_MS).unref();
}
