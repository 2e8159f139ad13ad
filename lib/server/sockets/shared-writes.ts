import type { Socket as TcpSocket } from 'node:net';
import type { Server, Socket } from 'socket.io';

/** A client with this much unsent is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

type Connection = Socket['conn'];
type Transport = Connection['transport'];

const corked = new Set<TcpSocket>();
const lastWords: (() => void)[] = [];
let flushing = false;

/** Runs `send` once the acknowledgements of this turn of the event loop are out, and in the same write as they are. */
export function afterAcknowledgements(send: () => void): void {
  lastWords.push(send);
  flushSoon();
}

/**
 * Writing to a socket is most of what a choice costs, and Engine.IO writes each message by itself. This makes all that
 * a WebSocket is sent in one turn of the event loop a single write, and drops a client that lets messages pile up.
 */
export function shareWrites(engine: Server['engine']): void {
  engine.on('connection', (connection: Connection) => {
    gather(connection.transport);
    connection.on('upgrade', gather);
    if (connection.transport.name === 'polling') limitUnpolled(connection);
  });
}

function limitUnpolled(connection: Connection): void {
  let unsent = 0;
  connection.on('flush', () => (unsent = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    unsent += data?.length ?? 0;
    if (unsent > MAX_UNSENT_BYTES) setImmediate(() => connection.close(true));
  });
}

function gather(transport: Transport): void {
  // Neither library offers the socket under a WebSocket. Without it, messages go out as they would anyway.
  const tcp = (transport as unknown as { socket?: { _socket?: TcpSocket } }).socket?._socket;
  if (!tcp) return;
  const send = transport.send.bind(transport);
  transport.send = (packets) => {
    if (!corked.has(tcp)) tcp.cork();
    corked.add(tcp);
    flushSoon();
    send(packets);
    transport.writable = true;
  };
}

function flushSoon(): void {
  if (!flushing) setImmediate(flush);
  flushing = true;
}

function flush(): void {
  try {
    for (const send of lastWords.splice(0)) send();
  } finally {
    flushing = false;
    for (const tcp of corked) {
      tcp.uncork();
      if (tcp.writableLength > MAX_UNSENT_BYTES) tcp.destroy();
    }
    corked.clear();
  }
}
