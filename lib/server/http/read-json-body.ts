import { AppError } from '@/lib/app-error';
import { parseJsonText } from '@/lib/text-file';

const MAX_BODY_BYTES = 1024 * 1024;

/** Throws an `AppError`: `too-large` as soon as the body passes 1 MB, `bad-input` if it is not JSON in UTF-8. */
export async function readJsonBody(request: Request): Promise<unknown> {
  const tooLarge = (size: string): AppError =>
    new AppError('too-large', `The request body has ${size} bytes; the limit for a request body is 1 MB.`);
  const declared = Number(request.headers.get('content-length'));
  if (declared > MAX_BODY_BYTES) throw tooLarge(`${declared}`);

  const chunks: Uint8Array[] = [];
  let size = 0;
  const reader = request.body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length;
    // Cancelling the stream would close the connection before the refusal is sent.
    if (size > MAX_BODY_BYTES) throw tooLarge(`more than ${MAX_BODY_BYTES}`);
    chunks.push(read.value);
  }
  return parseJsonText(decodeUtf8(Buffer.concat(chunks)), 'The request body');
}

function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new AppError('bad-input', 'The request body is not UTF-8 text.');
  }
}
