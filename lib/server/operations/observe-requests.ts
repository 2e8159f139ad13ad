import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import { pathOf } from '../http/request-path';
import type { Metrics } from './metrics';

const ROUTINE = /^\/(healthz|readyz|metrics|_next|images|art)\b/;

interface Observers {
  log: Logger;
  metrics: Metrics;
  routeOf: (path: string) => string;
}

export function observingRequests({ log, metrics, routeOf }: Observers, handle: RequestListener): RequestListener {
  return (request, response) => {
    const start = performance.now();
    const route = routeOf(pathOf(request));
    response.once('finish', () => {
      const ms = performance.now() - start;
      const status = response.statusCode;
      metrics.requests.inc({ route, status });
      metrics.durations.observe({ route }, ms / 1000);
      // An answer that says when to come back, as in maintenance mode, is deliberate.
      const failed = status >= 500 && !response.hasHeader('retry-after');
      const level = failed ? 'error' : ROUTINE.test(route) ? 'debug' : 'info';
      log[level]({ method: request.method, route, status, ms: Math.round(ms) }, 'request');
    });
    handle(request, response);
  };
}
