import type { Socket as TcpSocket } from 'node:net';
import type { Server, Socket } from 'socket.io';

/** A client with this much unsent is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

const CLOSE_FRAME = 0x88;

type Connection = Socket['conn'];

/** What we need of `ws` under Engine.IO. Neither library offers it; without it, messages go out one by one. */
interface WebSocketInside {
  _socket?: TcpSocket;
  _sender?: { sendFrame?: (parts: (Buffer | string)[], sent?: () => void) => void };
}

const outboxes = new WeakMap<Connection, Outbox>();
const filled: Outbox[] = [];
const lastWords: (() => void)[] = [];
let flushing = false;

/** The frames that one WebSocket has been sent in this turn of the event loop. */
class Outbox {
  private frames: Buffer[] = [];

  constructor(private readonly tcp: TcpSocket) {}

  add(frame: Buffer): void {
    if (this.frames.push(frame) > 1) return;
    filled.push(this);
    flushSoon();
  }

  write(): void {
    const { frames, tcp } = this;
    const [first] = frames;
    this.frames = [];
    if (!first || !tcp.writable) return;
    tcp.write(frames.length === 1 ? first : Buffer.concat(frames));
    if (tcp.writableLength > MAX_UNSENT_BYTES) tcp.destroy();
  }
}

/** Runs `send` once the acknowledgements of this turn of the event loop are out, and in the same write as they are. */
export function afterAcknowledgements(send: () => void): void {
  lastWords.push(send);
  flushSoon();
}

/** Undefined unless the client is on an open WebSocket. */
export function outboxOf({ conn }: Socket): Outbox | undefined {
  return outboxes.get(conn);
}

/** Writes what is waiting without waiting for more. */
export function writeNow(): void {
  for (const outbox of filled) outbox.write();
  filled.length = 0;
}

/**
 * Writing to a socket is most of what a choice costs, and Engine.IO writes each message by itself. This makes all that
 * a WebSocket is sent in one turn of the event loop a single write, and drops a client that lets messages pile up.
 */
export function shareWrites(engine: Server['engine']): void {
  engine.on('connection', (connection: Connection) => {
    gather(connection);
    connection.on('upgrade', () => gather(connection));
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

function gather(connection: Connection): void {
  const { _socket: tcp, _sender: sender } = (connection.transport as { socket?: WebSocketInside }).socket ?? {};
  if (!tcp || !sender?.sendFrame) return;
  const outbox = new Outbox(tcp);
  outboxes.set(connection, outbox);
  sender.sendFrame = (parts, sent) => {
    for (const part of parts) outbox.add(typeof part === 'string' ? Buffer.from(part) : part);
    // Nothing may follow this frame, and `ws` may end the socket as soon as it counts as sent.
    if (parts[0]?.[0] === CLOSE_FRAME) {
      outboxes.delete(connection);
      outbox.write();
    }
    sent?.();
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
    writeNow();
  }
}
