import { overlayExample } from '@/lib/api/overlay-example';
import { fixedPagePolicy } from '@/lib/server/guards/content-policy';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

export function GET(): Response {
  const { publicUrl } = services().settings;
  const html = overlayExample(publicUrl);
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': fixedPagePolicy(html, publicUrl),
  };
  return new Response(html, { headers });
}
