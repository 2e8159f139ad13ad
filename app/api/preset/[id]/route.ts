import { writePreset } from '@/lib/captains-mode/write-preset';
import { jsonResponse, notFoundResponse, preflight } from '@/lib/server/http/public-api';
import { getPreset } from '@/lib/server/presets/get-preset';
import { services } from '@/lib/server/services';

export const OPTIONS = preflight;

export async function GET(_request: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const stored = await getPreset(services().db, (await params).id);
  return stored ? jsonResponse(writePreset(stored.preset, stored.id)) : notFoundResponse('This preset does not exist.');
}
