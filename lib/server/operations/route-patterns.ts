import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const OWN_ROUTES = ['/healthz', '/readyz', '/metrics', '/_next/[...file]', '/images/[...file]', '/art/[...file]'];

/** Names a path by its route, such as `/draft/[id]`: that holds no private id, and there are only so many. */
export function routeNamer(root: string): (path: string) => string {
  const manifest = join(root, '.next/app-path-routes-manifest.json');
  const built = existsSync(manifest) ? (JSON.parse(readFileSync(manifest, 'utf8')) as Record<string, string>) : {};
  // A fixed segment goes before a parameter in the same place.
  const rank = (route: string): string => route.replaceAll('[', '\uffff');
  const routes = [...OWN_ROUTES, ...Object.values(built)]
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
    .map((route) => ({ route, pattern: new RegExp(`^${route.split('/').map(segmentPattern).join('/')}$`) }));
  return (path) => routes.find(({ pattern }) => pattern.test(path))?.route ?? 'other';
}

function segmentPattern(segment: string): string {
  if (segment.includes('[...')) return '.*';
  return segment.startsWith('[') ? '[^/]+' : segment.replace(/\W/g, '\\$&');
}
