import { jsonResponse, preflight } from '@/lib/server/http/public-api';
import { listRecommendedPresets } from '@/lib/server/presets/list-presets';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

export const OPTIONS = preflight;

export async function GET(): Promise<Response> {
  const presets = await listRecommendedPresets(services().db);
  return jsonResponse(presets.map(({ id, preset }) => ({ id, name: preset.name })));
}
