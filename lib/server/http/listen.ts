import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { AppError } from '@/lib/app-error';

interface Address {
  host: string;
  port: number;
}

const REASONS: Record<string, string> = {
  EADDRINUSE: 'another program uses that port; set PORT',
  EACCES: 'this user may not open that port; set PORT to one above 1023',
  EADDRNOTAVAIL: 'this machine has no such address; set HOST',
};

export async function listen(server: Server, { host, port }: Address): Promise<void> {
  await once(server.listen(port, host), 'listening').catch(({ code = '', message }: NodeJS.ErrnoException) => {
    throw new AppError('bad-setup', `Cannot listen on ${host}:${port}: ${REASONS[code] ?? message}.`);
  });
}

/** Refuses as `listen` would, and leaves the port free. */
export async function checkPort(address: Address): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, address);
  await once(probe.close(), 'close');
}
