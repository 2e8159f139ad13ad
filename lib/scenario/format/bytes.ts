import { AppError } from '@/lib/app-error';

export const NO_BYTES: Uint8Array = new Uint8Array(0);

/** A few bytes of a file can become an object a hundred times their size, so the limit on bytes is not enough. */
const MAX_PARTS = 500_000;

export function damaged(reason: string): AppError {
  return new AppError('bad-input', `The scenario is damaged: ${reason}.`);
}

export function truncated(): AppError {
  return new AppError('bad-input', 'The scenario is truncated: it ends before its contents do.');
}

export class ByteReader {
  readonly view: DataView;
  offset = 0;
  private parts = 0;

  constructor(private readonly bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  get remaining(): number {
    return this.bytes.length - this.offset;
  }

  /** Steps over `length` bytes and returns where they start. */
  advance(length: number): number {
    this.expect(length);
    this.offset += length;
    return this.offset - length;
  }

  take(length: number): Uint8Array {
    return length === 0 ? NO_BYTES : this.bytes.subarray(this.advance(length), this.offset);
  }

  countPart(): void {
    if (++this.parts <= MAX_PARTS) return;
    throw new AppError('too-large', `The scenario has over ${MAX_PARTS} units, effects and other parts, the limit.`);
  }

  expect(length: number): void {
    if (length < 0) throw damaged(`it has a count of ${length}`);
    if (length > this.remaining) throw truncated();
  }
}

export class ByteWriter {
  private bytes = new Uint8Array(4096);
  private length = 0;
  view = new DataView(this.bytes.buffer);

  /** Makes room for `length` bytes and returns where they start. It may replace `view`. */
  advance(length: number): number {
    this.length += length;
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(this.length * 2);
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return this.length - length;
  }

  put(bytes: Uint8Array): void {
    const start = this.advance(bytes.length);
    this.bytes.set(bytes, start);
  }

  finish(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}
