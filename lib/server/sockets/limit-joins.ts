import type { Server, Socket } from 'socket.io';

/** A client joins each namespace once. One that is cut off for more merely connects again. */
const MAX_JOINS = 20;

/** How a Socket.IO packet that joins a namespace begins. */
const CONNECT = '0';

/**
 * Keeps what one connection can hold small. Socket.IO makes a socket for each join that arrives before the first is
 * done, and keeps with each whatever came as its `auth`. So a namespace must read that as soon as the socket connects.
 */
export function limitJoins(io: Server): void {
  io.engine.on('connection', (connection: Socket['conn']) => {
    let joins = 0;
    connection.on('data', (data?: string | Buffer) => {
      if (data?.[0] === CONNECT && ++joins > MAX_JOINS) connection.close(true);
    });
  });
  io.on('connection', forgetAuth);
  io.on('new_namespace', (namespace) => namespace.on('connection', forgetAuth));
}

function forgetAuth({ handshake }: Socket): void {
  queueMicrotask(() => (handshake.auth = {}));
}
