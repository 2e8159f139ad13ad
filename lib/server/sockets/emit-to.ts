import type { Socket } from 'socket.io';
import { outboxOf, writeNow } from './shared-writes';

/** So many take long enough to write to that what follows a message should not hold it up. */
const CROWD = 100;

const TEXT_FRAME = 0x81;

/**
 * Sends an event to sockets of one namespace. It is encoded once, down to the WebSocket frame, which then goes round
 * Socket.IO's layers: they cost several times what the rules do. The arguments must be plain JSON.
 */
export function emitTo(sockets: readonly Socket[], ...message: [event: string, ...args: unknown[]]): void {
  let frame: Buffer | undefined;
  for (const socket of sockets) {
    const outbox = outboxOf(socket);
    if (outbox) outbox.add((frame ??= frameOf(socket.nsp.name, message)));
    else socket.emit(...message);
  }
  if (sockets.length >= CROWD) writeNow();
}

/** An Engine.IO message (4) that holds a Socket.IO event (2), in a frame as RFC 6455, section 5.2 has it. */
function frameOf(namespace: string, message: unknown[]): Buffer {
  const text = `42${namespace === '/' ? '' : `${namespace},`}${JSON.stringify(message)}`;
  const length = Buffer.byteLength(text);
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = TEXT_FRAME;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, start);
  return frame;
}
