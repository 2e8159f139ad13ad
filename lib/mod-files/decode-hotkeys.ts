import { Inflate } from 'fflate';
import { isAppError } from '@/lib/app-error';
import { faultError } from '@/lib/fault';
import { type Cursor, type HotkeyFile, walkLists } from './hotkey-layout';
import { checkUploadSize, type Upload } from './upload';

const MAX_INFLATED_BYTES = 1024 * 1024;
/** DEFLATE expands about a thousandfold at most, so one step overshoots the limit by little. */
const INFLATE_STEP = 256;

/** Reads either file of a profile, whatever it is called, or throws an `AppError` that says why it cannot. */
export function decodeHotkeys({ name, bytes }: Upload): HotkeyFile {
  checkUploadSize(name, bytes.length);
  if (bytes.length === 0) throw faultError('file.empty', { name });
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) throw faultError('hotkeys.zip', { name });
  const data = inflate(name, bytes);
  const version = readVersion(name, data);
  const file = readAs('profile', version, data) ?? readAs('base', version, data);
  if (!file) throw faultError('hotkeys.damaged', { name, version });
  return file;
}

function inflate(name: string, bytes: Uint8Array): Uint8Array {
  const data = new Uint8Array(MAX_INFLATED_BYTES);
  let size = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length > data.length) {
      throw faultError('hotkeys.unpacksTooLarge', { name, limit: data.length }, 'too-large');
    }
    data.set(chunk, size);
    size += chunk.length;
  });
  try {
    for (let start = 0; start < bytes.length; start += INFLATE_STEP) {
      inflater.push(bytes.subarray(start, start + INFLATE_STEP), start + INFLATE_STEP >= bytes.length);
    }
  } catch (error) {
    throw isAppError(error) ? error : faultError('hotkeys.cannotUnpack', { name });
  }
  return data.subarray(0, size);
}

function readVersion(name: string, data: Uint8Array): HotkeyFile['version'] {
  const number = data.length < 4 ? 0 : new DataView(data.buffer).getFloat32(0, true);
  const version = number.toFixed(2);
  if (version === '4.20' || version === '4.32') return version;
  if (!(number >= 1 && number < 100)) throw faultError('hotkeys.noFormat', { name });
  throw faultError(number < 4 ? 'hotkeys.oldFormat' : 'hotkeys.unknownFormat', { name, version });
}

function readAs(kind: HotkeyFile['kind'], version: HotkeyFile['version'], data: Uint8Array): HotkeyFile | undefined {
  const view = new DataView(data.buffer, 0, data.length);
  let offset = 4;
  const take = (size: number): number => (offset += size) - size;
  const atMost = (limit: number, value: number): number => {
    if (value > limit) throw new RangeError('Not this layout');
    return value;
  };
  const flag = (): boolean => atMost(1, view.getUint8(take(1))) === 1;
  const cursor: Cursor = {
    tag(text) {
      if (version === '4.32' && [...text].some((letter) => letter.charCodeAt(0) !== data[take(1)])) {
        throw new RangeError('Not this layout');
      }
    },
    count: () => atMost(data.length, view.getUint32(take(4), true)),
    hotkey: () => ({
      code: view.getInt32(take(4), true),
      id: view.getInt32(take(4), true),
      ctrl: flag(),
      alt: flag(),
      shift: flag(),
      spare: view.getUint8(take(1)),
    }),
  };
  try {
    const lists = walkLists(cursor, kind);
    const fits = lists.some((list) => list.length > 0) && data.subarray(offset).every((byte) => byte === 0);
    return fits ? { kind, version, lists, padding: data.length - offset } : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
