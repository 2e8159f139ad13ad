import { isJsonObject } from '@/lib/captains-mode/preset-schema';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import {
  jsonResponse,
  limitedResponse,
  preflight,
  publicRoute,
  refusedPresetResponse,
} from '@/lib/server/http/public-api';
import { readJsonBody } from '@/lib/server/http/read-body';
import { createPreset } from '@/lib/server/presets/create-preset';
import { services } from '@/lib/server/services';

export const OPTIONS = preflight;

export const POST = publicRoute(async (request: Request) => {
  const limited = await limitVisitor('presets');
  if (limited) return limitedResponse(limited);
  const body = await readJsonBody(request);
  const reading = readPreset(isJsonObject(body) ? body.preset : undefined);
  if (!reading.ok) return refusedPresetResponse(reading.problems);
  return jsonResponse({ status: 'ok', presetId: await createPreset(services().db, { preset: reading.preset }) });
});
