import { jsonResponse, preflight } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

export const OPTIONS = preflight;

export function GET(): Response {
  return jsonResponse({ connections: services().connections() });
}
