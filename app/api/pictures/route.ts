import { checkPictureSize, type PictureRefusal, type PictureUpload } from '@/lib/preset/picture';
import { currentUser } from '@/lib/server/accounts/current-user';
import { limitVisitor } from '@/lib/server/guards/limit-visitor';
import { savePicture } from '@/lib/server/pictures/pictures';
import { services } from '@/lib/server/services';

const STATUS: Record<PictureRefusal['refusal'], number> = {
  'signed-out': 401,
  'taken-down': 403,
  'no-length': 411,
  'too-large': 413,
  'too-wide': 413,
  'not-a-picture': 415,
  damaged: 422,
  'too-many': 429,
  'rate-limited': 429,
};

/** The body is the file itself. A route, because an action takes only 1 MB. */
export async function POST(request: Request): Promise<Response> {
  const outcome = await upload(request);
  const headers = 'waitSeconds' in outcome ? { 'Retry-After': `${outcome.waitSeconds}` } : undefined;
  return Response.json(outcome, { headers, status: 'url' in outcome ? 200 : STATUS[outcome.refusal] });
}

async function upload(request: Request): Promise<PictureUpload> {
  // A page on a sibling domain gets the cookie sent too, but does not speak for the user.
  const foreign = (request.headers.get('sec-fetch-site') ?? 'same-origin') !== 'same-origin';
  const user = foreign ? null : await currentUser();
  if (!user) return { refusal: 'signed-out' };
  const limited = await limitVisitor('uploads', user.id);
  if (limited) return { refusal: 'rate-limited', ...limited };
  // Node reads no more of a body than its declared length.
  const length = request.headers.get('content-length');
  if (length === null) return { refusal: 'no-length' };
  return (
    checkPictureSize(Number(length)) ??
    savePicture(services(), { file: new Uint8Array(await request.arrayBuffer()), uploaderId: user.id })
  );
}
