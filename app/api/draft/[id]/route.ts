import { writeDraft } from '@/lib/captains-mode/write-draft';
import { jsonResponse, notFoundResponse, preflight } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';

export const OPTIONS = preflight;

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const view = await services().drafts.watch((await params).id);
  // Some tools go to the socket only after this route has failed, so an unfinished draft must stay a 404.
  if (view?.phase !== 'finished' || view.private) return notFoundResponse('No finished public draft has this id.');
  return jsonResponse(writeDraft(view));
}
