import { strToU8 } from 'fflate';

const SAMPLE_RATE = 48_000;
const SAMPLE_BYTES = 2;
const WWISE_PCM = 0xfffe;
/** One channel, in the standard layout, at the centre. */
const MONO = 0x4101;

const u16 = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];
const u32 = (value: number): number[] => [...u16(value), ...u16(value >> 16)];
const chunk = (name: string, body: number[]): number[] => [...strToU8(name), ...u32(body.length), ...body];

/** A tenth of a second of silence as a `.wem` file, the game's sound format. */
export function buildSilentSound(): Uint8Array {
  const bytesPerSecond = SAMPLE_RATE * SAMPLE_BYTES;
  const format = [
    [u16(WWISE_PCM), u16(1), u32(SAMPLE_RATE), u32(bytesPerSecond), u16(SAMPLE_BYTES), u16(8 * SAMPLE_BYTES)],
    // Six more bytes follow: two unused, and the channels.
    [u16(6), u16(0), u32(MONO)],
  ].flat(2);
  const samples = new Array<number>(bytesPerSecond / 10).fill(0);
  const wave = [...strToU8('WAVE'), ...chunk('fmt ', format), ...chunk('JUNK', u32(0)), ...chunk('data', samples)];
  return Uint8Array.from(chunk('RIFF', wave));
}
