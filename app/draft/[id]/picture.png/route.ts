import { getTranslations } from 'next-intl/server';
import { hasEnded } from '@/lib/draft/phase';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { limitedResponse, notFoundResponse } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { art, db, drafts } = services();
  const view = await drafts.watch((await params).id);
  if (!view) return notFoundResponse('There is no such draft.');
  const limited = await limitVisitor('pictures');
  if (limited) return limitedResponse(limited);
  // One address is one picture, whoever asks: chats and proxies keep it for everybody.
  const png = await art.resultPng(db, view, await getTranslations({ locale: 'en-GB', namespace: 'share.words' }));
  if (!png) return new Response('Too many pictures are being drawn.', { status: 503, headers: { 'Retry-After': '5' } });
  return new Response(new Uint8Array(png), {
    headers: {
      'Content-Type': 'image/png',
      'Content-Length': `${png.length}`,
      'Cache-Control': hasEnded(view) ? `${view.private ? 'private' : 'public'}, max-age=3600` : 'no-store',
      'Access-Control-Allow-Origin': '*',
      'X-Robots-Tag': 'noindex',
    },
  });
}
