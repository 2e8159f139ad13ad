import { jsonResponse, preflight } from '@/lib/server/http/public-api';
import { listStarterPresets } from '@/lib/server/presets/list-presets';
import { services } from '@/lib/server/services';

export const dynamic = 'force-dynamic';

export const OPTIONS = preflight;

export async function GET(): Promise<Response> {
  const starters = await listStarterPresets(services().db);
  return jsonResponse(starters.map(({ id, preset }) => ({ id, name: preset.name })));
}
