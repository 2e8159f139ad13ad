import { newDraftRequest } from '@/lib/captains-mode/draft-requests';
import { isJsonObject } from '@/lib/captains-mode/preset-schema';
import { readPreset } from '@/lib/captains-mode/read-preset';
import { describeIssue } from '@/lib/draft/requests';
import { getMaintenance } from '@/lib/server/admin/maintenance';
import { createOpenDraft } from '@/lib/server/drafts/create-open-draft';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import {
  jsonResponse,
  limitedResponse,
  preflight,
  publicRoute,
  refusedPresetResponse,
} from '@/lib/server/http/public-api';
import { readJsonBody } from '@/lib/server/http/read-body';
import { services } from '@/lib/server/services';
import { messages } from '@/messages/en';

export const OPTIONS = preflight;

export const POST = publicRoute(async (request: Request) => {
  if (await getMaintenance(services().db))
    return jsonResponse({ status: 'error', message: messages.draftSetup.errors.maintenance });
  const limited = await limitVisitor('drafts');
  if (limited) return limitedResponse(limited);
  const body = await readJsonBody(request);
  const reading = readPreset(isJsonObject(body) ? body.preset : undefined);
  if (!reading.ok) return refusedPresetResponse(reading.problems);
  const rest = newDraftRequest.safeParse(body);
  if (!rest.success) return jsonResponse({ status: 'error', message: describeIssue(rest.error) });

  const { preset, presetId } = reading;
  return jsonResponse({
    status: 'ok',
    draftId: await createOpenDraft(services().db, { ...rest.data, preset, presetId }),
  });
});
