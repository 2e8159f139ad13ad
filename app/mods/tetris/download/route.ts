import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { limitedResponse } from '@/lib/server/http/public-api';
import { services } from '@/lib/server/services';
import type { SettingsProblem } from '@/lib/tetris/settings';
import { readShareQuery } from '@/lib/tetris/share-link';

const RETRY_SECONDS = 10;

/** Takes the query of a share link. The same query always gives the same zip. */
export async function GET(request: Request): Promise<Response> {
  const { settings, problems } = readShareQuery(new URL(request.url).search);
  if (problems.length > 0) return refuse(problems);
  const limited = await limitVisitor('downloads');
  if (limited) return limitedResponse(limited);
  const download = await services().tetrisBuilder.run([settings]);
  if (download === 'busy') {
    const message = 'Too many downloads are being built. Try again in a few seconds.';
    return Response.json({ status: 'error', message }, { status: 503, headers: { 'Retry-After': `${RETRY_SECONDS}` } });
  }
  if (!download.ok) return refuse(download.problems);
  // Whatever the title, `zipName` gives only ASCII letters, digits and hyphens.
  const headers = {
    'Content-Type': 'application/zip',
    'Content-Disposition': `attachment; filename="${download.name}"`,
  };
  return new Response(new Uint8Array(download.bytes), { headers });
}

function refuse(problems: SettingsProblem[]): Response {
  const message = problems.map((problem) => problem.message).join(' ');
  return Response.json({ status: 'error', message, problems }, { status: 400 });
}
