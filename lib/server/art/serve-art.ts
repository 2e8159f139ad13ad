import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { civilisationAt, isListedMap, optionAt } from '@/lib/art/pack-files';
import { OLD_IMAGES_PATH, OPTION_ART_PATH } from '@/lib/art/picture-source';
import type { Art } from './art';
import { pictureType } from './art-pack';

const HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'Content-Security-Policy': "default-src 'none'; sandbox",
  // Casters' tools on other sites show these.
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
};

const CACHING = 'public, max-age=86400, stale-while-revalidate=604800';

interface Picture {
  type: string;
  version: string;
  read(): Promise<Buffer | string>;
}

type Answer = Picture | 'not-found' | 'busy';

function drawn(type: string, body: Buffer | string): Picture {
  return { type, version: createHash('sha1').update(body).digest('base64url'), read: async () => body };
}

async function fromPack({ pack }: Art, file: string): Promise<Picture | undefined> {
  const found = await pack?.find(file);
  return found && { ...found, read: () => readFile(found.path) };
}

async function optionPicture(art: Art, query: URLSearchParams): Promise<Answer> {
  const id = query.get('id') ?? '';
  const file = query.get('file') ?? '';
  const option = civilisationAt(file) ?? { id, name: query.get('name') ?? id };
  const packed = await fromPack(art, file);
  if (packed) return packed;
  // Maps come by the hundred, and a browser lays out each SVG on its main thread as a document of its own.
  const png = isListedMap(file, option) && (await art.optionPng(option));
  return png ? drawn('image/png', png) : drawn('image/svg+xml', art.optionSvg(option));
}

/** Tools expect the type that the path names. A still PNG is a valid APNG. */
async function oldPicture(art: Art, file: string): Promise<Answer> {
  const packed = await fromPack(art, file);
  if (packed) return packed;
  const option = optionAt(file);
  const type = pictureType(file);
  if (!option || !type) return 'not-found';
  const bytes = await art.optionPng(option);
  return bytes ? drawn(type, bytes) : 'busy';
}

function refuse(response: ServerResponse, status: number, text: string, headers = {}): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain', ...headers }).end(text);
}

async function send(request: IncomingMessage, response: ServerResponse, answer: Answer): Promise<void> {
  if (answer === 'not-found') return refuse(response, 404, 'There is no such picture.');
  if (answer === 'busy') return refuse(response, 503, 'Too many pictures are being drawn.', { 'Retry-After': 5 });
  const headers = { ...HEADERS, 'Cache-Control': CACHING, ETag: `"${answer.version}"` };
  if (request.headers['if-none-match']?.includes(headers.ETag)) {
    response.writeHead(304, headers).end();
    return;
  }
  const body = await answer.read();
  response
    .writeHead(200, { ...headers, 'Content-Type': answer.type, 'Content-Length': Buffer.byteLength(body) })
    .end(body);
}

/**
 * Answers for options' pictures ahead of Next: one page asks for hundreds, on the event loop that runs the draft clocks.
 * The path's percent-escapes must have been checked.
 */
export function servingArt(art: Art, handle: RequestListener): RequestListener {
  return (request, response) => {
    const { url = '', method } = request;
    const [path = ''] = url.split('?', 1);
    if (path !== OPTION_ART_PATH && !path.startsWith(OLD_IMAGES_PATH)) return handle(request, response);
    if (method === 'OPTIONS')
      return void response.writeHead(204, { ...HEADERS, 'Access-Control-Allow-Headers': '*' }).end();
    if (method !== 'GET' && method !== 'HEAD') {
      return refuse(response, 405, 'Pictures can only be read.', { Allow: 'GET, HEAD, OPTIONS' });
    }
    const answer =
      path === OPTION_ART_PATH
        ? optionPicture(art, new URLSearchParams(url.slice(path.length)))
        : oldPicture(art, decodeURIComponent(path.slice(OLD_IMAGES_PATH.length)));
    answer
      .then((picture) => send(request, response, picture))
      .catch((error: unknown) => {
        console.error(error);
        refuse(response, 500, 'The picture could not be read.');
      });
  };
}
