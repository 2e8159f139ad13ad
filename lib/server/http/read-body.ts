import { AppError } from '@/lib/app-error';
import { MAX_BODY_BYTES } from '@/lib/limits';
import { parseJsonText } from '@/lib/text-file';

/** Throws an `AppError` if the body is too large, or is not JSON in UTF-8. */
export async function readJsonBody(request: Request): Promise<unknown> {
  return parseJsonText(decodeUtf8(await readBody(request)), 'The request body');
}

/** Throws an `AppError` as soon as the body passes the limit. */
export async function readBody(request: Request): Promise<Uint8Array<ArrayBuffer>> {
  const declared = Number(request.headers.get('content-length'));
  if (declared > MAX_BODY_BYTES) throw bodyTooLarge(`${declared}`);

  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length;
    // Cancelling the stream would close the connection before the refusal is sent.
    if (size > MAX_BODY_BYTES) throw bodyTooLarge(`more than ${MAX_BODY_BYTES}`);
    chunks.push(read.value);
  }
  return Buffer.concat(chunks);
}

export function bodyTooLarge(size: string): AppError {
  return new AppError('too-large', `The request body has ${size} bytes; the limit for a request body is 1 MB.`);
}

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new AppError('bad-input', 'The request body is not UTF-8 text.');
  }
}
