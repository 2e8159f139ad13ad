import type { Namespace } from 'socket.io';
import { delaySeconds } from '@/lib/overlay/look';
import { subjectSchema } from './load-frame';
import type { OverlayFeeds } from './overlay-feeds';

const handshake = subjectSchema.extend({ delay: delaySeconds.default(0) });

/** Sends a frame on connecting and after every change, so a client that reconnects has nothing to catch up on. */
export function serveOverlayNamespace(namespace: Namespace, feeds: OverlayFeeds): void {
  namespace.on('connection', (socket) => {
    const { data } = handshake.safeParse(socket.handshake.auth);
    if (!data) return void socket.disconnect();
    const { delay, ...subject } = data;
    const stop = feeds.watch(subject, delay, (timed) => socket.emit('frame', timed));
    socket.on('disconnect', stop);
  });
}
