import type { Socket } from 'socket.io';
import { MAX_MESSAGE_BYTES } from './connection';

// For each socket, not each address, so that a hall full of players behind one router is no different from one player.
const BURST = 60;
const GAP_MS = 50;
const MAX_WAITING = 100;

/**
 * Slows a socket that sends more than twenty messages a second for long, and drops one that goes on regardless. A
 * message that is too large counts as several, for it waits parsed, which can take twenty times its size.
 */
export function throttle(socket: Socket): void {
  let freeAt = 0;
  let waiting = 0;
  let last = Promise.resolve();
  let uncounted = 0;
  const receive = (data?: string | Buffer): void => void (uncounted += data?.length ?? 0);
  socket.conn.on('data', receive);
  socket.on('disconnect', () => socket.conn.off('data', receive));
  socket.use((_, next) => {
    const weight = 1 + Math.floor(uncounted / MAX_MESSAGE_BYTES);
    uncounted = 0;
    const now = performance.now();
    freeAt = Math.max(freeAt, now - BURST * GAP_MS) + weight * GAP_MS;
    if (waiting === 0 && freeAt <= now) return next();
    if (waiting >= MAX_WAITING) {
      socket.emit('message', `Too many messages: the limit is ${1000 / GAP_MS} a second.`);
      return void socket.disconnect(true);
    }
    waiting += weight;
    const due = new Promise((resolve) => setTimeout(resolve, freeAt - now));
    last = Promise.all([last, due]).then(() => {
      waiting -= weight;
      next();
    });
  });
}
