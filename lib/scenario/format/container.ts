import { deflateSync, FlateErrorCode, Inflate } from 'fflate';
import { AppError, isAppError } from '@/lib/app-error';
import { ByteReader, ByteWriter, damaged, truncated } from './bytes';
import { header } from './setup-records';
import { toText } from './text';

export const MAX_SCENARIO_BYTES = 64 * 1024 * 1024;

const VERSIONS = ['1.41', '1.54', '1.55', '1.56', '1.57', '1.58', '1.59'];

/** Deflate expands about 1,000-fold at most, so one step cannot go far past the limit. */
const INFLATE_STEP = 8192;

/** On disk the header is plain, and the body follows as a raw deflate stream. */
export type Unpacked = { header: Uint8Array; body: Uint8Array };

export function unpack(bytes: Uint8Array): Unpacked {
  checkVersion(toText(bytes.subarray(0, 4)));
  const input = new ByteReader(bytes);
  header.read(input);
  return { header: bytes.subarray(0, input.offset), body: inflate(bytes.subarray(input.offset)) };
}

export function pack({ header, body }: Unpacked): Uint8Array {
  const output = new ByteWriter();
  output.put(header);
  output.put(deflateSync(body));
  return output.finish().slice();
}

function checkVersion(version: string): void {
  if (VERSIONS.includes(version)) return;
  throw new AppError(
    'bad-input',
    /^\d\.\d\d$/.test(version)
      ? `Scenario version ${version} is not supported; these are: ${VERSIONS.join(', ')}.`
      : 'This is not an .aoe2scenario file: it does not begin with a version number.',
  );
}

function inflate(stream: Uint8Array): Uint8Array {
  const output = new ByteWriter();
  let size = 0;
  const inflater = new Inflate((chunk) => {
    size += chunk.length;
    if (size > MAX_SCENARIO_BYTES) {
      throw new AppError('too-large', `The scenario inflates to over ${MAX_SCENARIO_BYTES / 2 ** 20} MB, the limit.`);
    }
    output.put(chunk);
  });
  try {
    for (let start = 0; start < stream.length; start += INFLATE_STEP) {
      inflater.push(stream.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= stream.length);
    }
  } catch (error) {
    if (isAppError(error)) throw error;
    const { code } = error as { code?: number };
    throw code === FlateErrorCode.UnexpectedEOF ? truncated() : damaged('its contents cannot be inflated');
  }
  return output.finish();
}
