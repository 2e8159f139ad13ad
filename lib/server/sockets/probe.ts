import type { Socket } from 'socket.io';
import { PROBE_EVERY_MS, PROBE_PATIENCE_MS, type ClientEvents, type ServerEvents } from '@/lib/draft/protocol';
import { CoarseTimer } from './coarse-timer';

/** For a captain whose clock is not running. It is within the silence that a page puts up with. */
const IDLE_PROBE_MS = 3 * PROBE_EVERY_MS;

const GRAIN_MS = 250;

interface Probing {
  isOnTurn: () => boolean;
  onSilence: (lastHeardAt: number) => void;
}

const timer = new CoarseTimer<() => void>(GRAIN_MS, (checks) => checks.forEach((check) => check()));

/**
 * Socket.IO's own pings need up to 45 s to notice a link that has gone silent, which is longer than a turn. So a
 * captain's page is probed more often.
 */
export function probe(socket: Socket<ClientEvents, ServerEvents>, { isOnTurn, onSilence }: Probing): void {
  let lastHeardAt = Date.now();
  let isAnswered = true;
  /** Since the last probe, counted in checks, so that a process that stood still blames nobody for it. */
  let waitedMs = 0;

  function answered(): void {
    lastHeardAt = Date.now();
    isAnswered = true;
  }

  function check(): void {
    if (!socket.connected) return;
    waitedMs += PROBE_EVERY_MS;
    if (!isAnswered && waitedMs >= PROBE_PATIENCE_MS) return onSilence(lastHeardAt);
    if (isAnswered && (waitedMs >= IDLE_PROBE_MS || isOnTurn())) {
      isAnswered = false;
      waitedMs = 0;
      socket.emit('probe', answered);
    }
    timer.add(Date.now() + PROBE_EVERY_MS, check);
  }

  timer.add(lastHeardAt + PROBE_EVERY_MS, check);
}
