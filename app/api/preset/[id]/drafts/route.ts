import { listPresetDrafts } from '@/lib/server/drafts/list-preset-drafts';
import { jsonResponse, notFoundResponse, preflight } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

export const OPTIONS = preflight;

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const drafts = await listPresetDrafts(services().db, (await params).id);
  return drafts.length > 0 ? jsonResponse(drafts) : notFoundResponse('This preset has no finished public drafts.');
}
