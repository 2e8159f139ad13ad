import { overlayExample } from '@/lib/api/overlay-example';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

export function GET(): Response {
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  return new Response(overlayExample(services().settings.publicUrl), { headers });
}
