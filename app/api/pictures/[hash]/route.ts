import { notFoundResponse } from '@/lib/server/http/public-api';
import { getPicture } from '@/lib/server/pictures/pictures';
import { services } from '@/lib/server/services';

const HEADERS = {
  'Content-Type': 'image/webp',
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "default-src 'none'; sandbox",
  // The address is the hash of the bytes, so they never change.
  'Cache-Control': 'public, max-age=31536000, immutable',
  // Casters' tools on other sites show these.
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

export async function GET(_: Request, { params }: { params: Promise<{ hash: string }> }): Promise<Response> {
  const bytes = await getPicture(services().db, (await params).hash);
  if (!bytes) return notFoundResponse('There is no such picture.');
  return new Response(bytes, { headers: { ...HEADERS, 'Content-Length': `${bytes.length}` } });
}
