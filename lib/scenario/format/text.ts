const utf8 = new TextDecoder('utf-8', { fatal: true });

export function toBytes(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function toTerminatedBytes(text: string): Uint8Array {
  return toBytes(`${text}\0`);
}

/** Reads up to the first NUL, as the game does. Old files use the Windows code page in place of UTF-8. */
export function toText(bytes: Uint8Array): string {
  const end = bytes.indexOf(0);
  const text = end < 0 ? bytes : bytes.subarray(0, end);
  try {
    return utf8.decode(text);
  } catch {
    return new TextDecoder('windows-1252').decode(text);
  }
}
