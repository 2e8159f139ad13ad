import type { Random } from '@/lib/heraldry/seeded-random';
import { pick } from './target';

const EDGES = [
  0,
  1,
  2,
  8,
  9,
  16,
  17,
  255,
  256,
  0x7fff,
  0xffff,
  0x10000,
  1e6,
  0x7fffffff,
  -(2 ** 31),
  -2,
  -1,
  0x7fc00000,
];

/** One to three changes to a copy. */
export function mutateBytes(random: Random, original: Uint8Array): Uint8Array {
  let bytes: Buffer = Buffer.from(original);
  for (let left = random(1, 3); left > 0 && bytes.length > 4; left--) bytes = change(random, bytes);
  return new Uint8Array(bytes);
}

function change(random: Random, bytes: Buffer): Buffer {
  const at = placeIn(random, bytes);
  const end = at + random(1, 64);
  switch (random(0, 9)) {
    case 0:
      return bytes.subarray(0, at);
    case 1:
      return Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]);
    case 2:
      return Buffer.concat([bytes.subarray(0, end), bytes.subarray(at)]);
    case 3:
      bytes.copy(bytes, random(0, bytes.length - 1), at, end);
      return bytes;
    case 4:
    case 5:
      bytes.writeUInt8(bytes.readUInt8(at) ^ (1 << random(0, 7)), at);
      return bytes;
    case 6:
      bytes.writeInt32LE((bytes.readInt32LE(at) + random(-3, 3)) | 0, at);
      return bytes;
    default:
      bytes.writeInt32LE(pick(random, EDGES), at);
      return bytes;
  }
}

/** Prefers what looks like a count, a length or an id, as most of these files is padding and terrain. */
function placeIn(random: Random, bytes: Buffer): number {
  let at = random(0, bytes.length - 4);
  for (let tries = random(0, 1) * 300; tries > 0; tries--) {
    if (bytes[at] !== 0 && bytes.readUInt32LE(at) < 0x10000 && bytes[at] !== 0xff) break;
    at = random(0, bytes.length - 4);
  }
  return at;
}
