import { listAlerts } from '@/lib/server/alerts/alerts';
import { jsonResponse, preflight } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

export const OPTIONS = preflight;

export async function GET(): Promise<Response> {
  const alerts = await listAlerts(services().db);
  return jsonResponse(
    alerts.map(({ tone, title, html, closable }) => ({ class: tone, title, content: html, closable })),
  );
}
