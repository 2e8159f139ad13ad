import { useEffect, useState } from 'react';
import { io } from 'socket.io-client';
import { OVERLAY_NAMESPACE, type Subject, type TimedFrame } from '@/lib/overlay/frame';

const RECONNECT_MS = 3000;

export interface Received extends TimedFrame {
  /** `performance.now()` when it came, which no change to the machine's clock disturbs. Zero for the page's own. */
  receivedAt: number;
}

/** The latest frame. It stays while there is no connection, and the socket never stops trying to get one. */
export function useFrame({ kind, id }: Subject, delay: number, first: TimedFrame): Received & { offline: boolean } {
  const [received, setReceived] = useState<Received>({ ...first, receivedAt: 0 });
  const [offline, setOffline] = useState(false);

  useEffect(() => {
    const socket = io(OVERLAY_NAMESPACE, {
      auth: { kind, id, delay },
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      forceNew: true,
      reconnectionDelayMax: RECONNECT_MS,
    });
    socket.on('frame', (timed: TimedFrame) => {
      setReceived({ ...timed, receivedAt: performance.now() });
      setOffline(false);
    });
    socket.on('disconnect', () => setOffline(true)).on('connect_error', () => setOffline(true));
    // The client gives up by itself when the server turns it away, and nobody is there to reload an OBS source.
    const watchdog = setInterval(() => socket.active || socket.connect(), RECONNECT_MS);
    return () => {
      clearInterval(watchdog);
      socket.off().disconnect();
    };
  }, [kind, id, delay]);

  return { ...received, offline };
}
