import { faultError } from './fault';
import { findJsonFault } from './json-fault';

/** Decodes text as editors save it: UTF-8, UTF-16 or Windows-1252, with or without a BOM. Lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a BOM, UTF-16 shows in the zero byte of a first character that is ASCII.
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Some versions of Node decode Windows-1252 as Latin-1, which lacks these characters.
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (c) => WINDOWS_1252.charAt(c.charCodeAt(0) - 0x80));
  }
}

const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** Throws an `AppError` that gives the line and the cause. `source` opens that sentence: a file's name, "The text". */
export function parseJsonText(text: string, source: string): unknown {
  if (text.trim() === '') throw faultError('file.empty', { name: source });
  if (text.includes('\0')) throw faultError('file.binary', { name: source });
  try {
    return JSON.parse(text.trim());
  } catch {
    const { offset, cause } = findJsonFault(text);
    const lines = text.slice(0, offset).split('\n');
    const column = (lines.at(-1)?.length ?? 0) + 1;
    throw faultError('file.badJson', { name: source, line: lines.length, column, cause });
  }
}

export function parseJsonFile(bytes: Uint8Array, source: string): unknown {
  return parseJsonText(decodeText(bytes), source);
}
