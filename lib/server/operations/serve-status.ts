import type { IncomingMessage, RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../db/open-database';
import { pathOf } from '../http/request-path';
import { hashToken } from '../tokens';
import type { Metrics } from './metrics';

const PATIENCE_MS = 2000;

interface Node {
  db: Database;
  metrics: Metrics;
  metricsToken?: string;
  isDraining: () => boolean;
}

type Answer = [status: number, text: string, headers?: Record<string, string>];

const ROUTES = new Map<string, (node: Node, request: IncomingMessage) => Promise<Answer>>([
  ['/healthz', async () => [200, 'ok\n']],
  ['/readyz', readiness],
  ['/metrics', scrape],
]);

/** Answers for the node's health, readiness and metrics, and passes on everything else. */
export function servingStatus(node: Node, handle: RequestListener): RequestListener {
  return (request, response) => {
    const answer = ROUTES.get(pathOf(request));
    if (!answer) return handle(request, response);
    void answer(node, request).then(([status, text, headers]) =>
      response.writeHead(status, { 'Content-Type': 'text/plain', 'Cache-Control': 'no-store', ...headers }).end(text),
    );
  };
}

async function readiness({ db, isDraining }: Node): Promise<Answer> {
  if (isDraining()) return [503, 'The node is stopping.\n'];
  const asked = db.$queryRaw`SELECT 1`.then(Boolean, () => false);
  const answered = await Promise.race([asked, sleep(PATIENCE_MS, false, { ref: false })]);
  return answered ? [200, 'ok\n'] : [503, 'The database does not answer.\n'];
}

async function scrape({ metrics: { registry }, metricsToken }: Node, { headers }: IncomingMessage): Promise<Answer> {
  const given = headers.authorization?.replace(/^bearer\s+/i, '') ?? '';
  // Comparing hashes takes a time that says nothing of the token.
  if (metricsToken && hashToken(given) !== hashToken(metricsToken)) {
    return [401, 'Send METRICS_TOKEN as "Authorization: Bearer TOKEN".\n', { 'WWW-Authenticate': 'Bearer' }];
  }
  return [200, await registry.metrics(), { 'Content-Type': registry.contentType }];
}
