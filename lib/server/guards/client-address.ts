import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import proxyAddress from 'proxy-addr';

/** Carries the address to Next's code. The server overwrites it on every request. */
export const ADDRESS_HEADER = 'x-town-center-address';

/** Whom a request counts against, behind so many proxies. */
export function clientAddress(request: IncomingMessage, proxies: number): string {
  // Some proxies add the client's port.
  const forwarded = proxyAddress(request, (_, hop) => hop < proxies)?.replace(/^\[(.*)\].*$|^([\d.]+):\d+$/, '$1$2');
  const address = isIP(forwarded) ? forwarded : (request.socket.remoteAddress ?? '');
  return isIP(address) === 6 ? networkOf(address) : address;
}

/** One subscriber has a whole /64. An IPv4 address in IPv6's form stands for itself. */
function networkOf(address: string): string {
  const canonical = new URL(`http://[${address.replace(/%.*/, '')}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  if (groups.slice(0, 6).join(':') !== '0:0:0:0:0:ffff') return `${groups.slice(0, 4).join(':')}::/64`;
  return groups
    .slice(6)
    .map((group) => parseInt(group, 16))
    .flatMap((pair) => [pair >> 8, pair & 0xff])
    .join('.');
}
