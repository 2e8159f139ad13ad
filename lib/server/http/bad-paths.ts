import type { RequestListener } from 'node:http';
import { pathOf } from './request-path';

/** Next answers 500 to a path whose percent-escapes are not UTF-8. */
export function refusingBadPaths(handle: RequestListener): RequestListener {
  return (request, response) => {
    try {
      decodeURIComponent(pathOf(request));
    } catch {
      response.writeHead(400, { 'Content-Type': 'text/plain' }).end('The address has a broken percent-escape.');
      return;
    }
    handle(request, response);
  };
}
