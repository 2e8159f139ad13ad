import { deflateSync } from 'fflate';
import { type Cursor, type HotkeyFile, walkLists } from './hotkey-layout';

export function encodeHotkeys({ kind, version, lists, padding }: HotkeyFile): Uint8Array {
  const bytes = [...new Uint8Array(Float32Array.of(Number(version)).buffer)];
  const put = (value: number): number => bytes.push(value, value >> 8, value >> 16, value >> 24);
  const cursor: Cursor = {
    tag(text) {
      if (version === '4.32') for (const letter of text) bytes.push(letter.charCodeAt(0));
    },
    count(value = 0) {
      put(value);
      return value;
    },
    hotkey(value) {
      if (!value) throw new Error('A list of hotkeys has a hole.');
      put(value.code);
      put(value.id);
      bytes.push(Number(value.ctrl), Number(value.alt), Number(value.shift), value.spare);
      return value;
    },
  };
  walkLists(cursor, kind, lists);
  const data = new Uint8Array(bytes.length + padding);
  data.set(bytes);
  return deflateSync(data);
}
