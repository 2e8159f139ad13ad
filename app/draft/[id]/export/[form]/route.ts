import { writeDraft } from '@/lib/captains-mode/write-draft';
import { notFoundResponse } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';
import { EXPORT_FORMS } from '@/lib/share/paths';

/** Open to whoever can watch the draft, which for a private one means knowing its id. */
export async function GET(
  _: Request,
  { params }: { params: Promise<{ id: string; form: string }> },
): Promise<Response> {
  const { id, form } = await params;
  if (!EXPORT_FORMS.some((known) => known === form)) {
    return notFoundResponse(`A draft is exported as ${EXPORT_FORMS.join(' or ')}.`);
  }
  const view = await services().drafts.watch(id);
  if (!view) return notFoundResponse('There is no such draft.');
  return Response.json(form === 'captains-mode' ? writeDraft(view) : view, {
    headers: {
      'Content-Disposition': `attachment; filename="draft-${view.id}-${form}.json"`,
      'Cache-Control': 'no-store',
      'X-Robots-Tag': 'noindex',
    },
  });
}
