import { AppError } from '@/lib/app-error';
import { type ByteReader, type ByteWriter, damaged, NO_BYTES } from './bytes';

/** One description serves for reading and writing. `blank` is the value in a new, empty scenario. */
export type Field<T> = {
  blank: T;
  read(input: ByteReader): T;
  write(output: ByteWriter, value: T): void;
};

export type ValueOf<F> = F extends Field<infer T> ? T : never;

type Fields = Record<string, Field<unknown>>;
type Values<F extends Fields> = { [Name in keyof F]: ValueOf<F[Name]> };
type NumberKind = 'Uint8' | 'Int8' | 'Uint16' | 'Int16' | 'Uint32' | 'Int32' | 'Float32' | 'Float64';

function numeric(kind: NumberKind, size: number): (blank?: number) => Field<number> {
  const get = `get${kind}` as const;
  const set = `set${kind}` as const;
  const isWhole = !kind.startsWith('Float');
  return (blank = 0) => ({
    blank,
    read: (input) => input.view[get](input.advance(size), true),
    write(output, value) {
      const start = output.advance(size);
      output.view[set](start, value, true);
      if (isWhole && output.view[get](start, true) !== value) throw doesNotFit(value, kind);
    },
  });
}

function doesNotFit(value: number, kind: NumberKind): AppError {
  return new AppError('bad-input', `A scenario cannot hold ${value} in a field of type ${kind}.`);
}

export const u8 = numeric('Uint8', 1);
export const s8 = numeric('Int8', 1);
export const u16 = numeric('Uint16', 2);
export const s16 = numeric('Int16', 2);
export const u32 = numeric('Uint32', 4);
export const s32 = numeric('Int32', 4);
export const f32 = numeric('Float32', 4);
export const f64 = numeric('Float64', 8);

/** A run of bytes whose blank is `start` followed by zeros. */
export function raw(length: number, start: number[] = []): Field<Uint8Array> {
  return {
    // Made on demand, because `length` may come from a damaged file.
    get blank() {
      const bytes = new Uint8Array(length);
      bytes.set(start);
      return bytes;
    },
    read: (input) => input.take(length),
    write(output, value) {
      checkLength(value, length);
      output.put(value);
    },
  };
}

/** Strings stay bytes at this level: writers disagree on the encoding and on a final NUL. */
function sized(length: Field<number>): Field<Uint8Array> {
  return {
    blank: NO_BYTES,
    read: (input) => input.take(length.read(input)),
    write(output, value) {
      length.write(output, value.length);
      output.put(value);
    },
  };
}

export const str16 = sized(u16());
export const str32 = sized(u32());

/** A value that never varies. Checking it catches a misaligned read early. */
export function marker(field: Field<number>): Field<number> {
  return {
    ...field,
    read(input) {
      const { offset } = input;
      if (field.read(input) !== field.blank) throw damaged(`a marker is missing at byte ${offset} of its contents`);
      return field.blank;
    },
  };
}

const stringTag = marker(u16(0x0a60));

export const taggedString: Field<Uint8Array> = {
  blank: NO_BYTES,
  read(input) {
    stringTag.read(input);
    return str16.read(input);
  },
  write(output, value) {
    stringTag.write(output, stringTag.blank);
    str16.write(output, value);
  },
};

/** A class, because one is made for every effect and trigger of a file, and closures cost far more to make. */
class Repeat<T> implements Field<T[]> {
  constructor(
    private readonly count: number,
    private readonly item: Field<T>,
  ) {}

  get blank(): T[] {
    return Array.from({ length: this.count }, () => this.item.blank);
  }

  read(input: ByteReader): T[] {
    input.expect(this.count);
    const items: T[] = [];
    while (items.length < this.count) {
      const item = this.item.read(input);
      if (typeof item === 'object') input.countPart();
      items.push(item);
    }
    return items;
  }

  write(output: ByteWriter, items: T[]): void {
    checkLength(items, this.count);
    for (const value of items) this.item.write(output, value);
  }
}

export function repeat<T>(count: number, item: Field<T>): Field<T[]> {
  return new Repeat(count, item);
}

/** A count, then that many items. */
export function list<T>(count: Field<number>, item: Field<T>): Field<T[]> {
  return {
    blank: [],
    read: (input) => repeat(count.read(input), item).read(input),
    write(output, items) {
      count.write(output, items.length);
      for (const value of items) item.write(output, value);
    },
  };
}

/** The same as `list(s32(), s32())`, but quick to write: these make up most of a file with many triggers. */
export const s32List: Field<number[]> = {
  ...list(s32(), s32()),
  write(output, items) {
    let offset = output.advance(4 + 4 * items.length);
    const { view } = output;
    view.setInt32(offset, items.length, true);
    for (const value of items) {
      if ((value | 0) !== value) throw doesNotFit(value, 'Int32');
      view.setInt32((offset += 4), value, true);
    }
  },
};

/** A field that only some files have. Where it is absent, it reads as its blank. */
export function when<T>(present: boolean, field: Field<T>): Field<T> {
  if (present) return field;
  const { blank } = field;
  return { blank, read: () => blank, write: () => undefined };
}

/** Named fields, in file order. */
export function record<F extends Fields>(fields: F): Field<Values<F>> {
  const entries = Object.entries(fields);
  const collect = (valueOf: (field: Field<unknown>) => unknown): Values<F> => {
    const values: Record<string, unknown> = {};
    for (const [name, field] of entries) values[name] = valueOf(field);
    return values as Values<F>;
  };
  return {
    get blank() {
      return collect((field) => field.blank);
    },
    read: (input) => collect((field) => field.read(input)),
    write(output, values) {
      for (const [name, field] of entries) field.write(output, values[name]);
    },
  };
}

/** Continues a record with fields whose layout depends on the values so far. */
export function extend<T extends object, F extends Fields>(head: Field<T>, rest: (head: T) => F): Field<T & Values<F>> {
  return {
    get blank() {
      const { blank } = head;
      return { ...blank, ...record(rest(blank)).blank };
    },
    read(input) {
      const values = head.read(input);
      return Object.assign(values, record(rest(values)).read(input));
    },
    write(output, values) {
      head.write(output, values);
      const fields = rest(values);
      for (const name in fields) fields[name]?.write(output, values[name]);
    },
  };
}

/** A layout that depends on the file's version, worked out once for each. */
export function byVersion<T>(layout: (version: number) => Field<T>): (version: number) => Field<T> {
  const known = new Map<number, Field<T>>();
  return (version) => {
    const field = known.get(version) ?? layout(version);
    known.set(version, field);
    return field;
  };
}

function checkLength({ length }: { length: number }, expected: number): void {
  if (length !== expected) throw new Error(`A scenario field needs ${expected} items, but was given ${length}.`);
}
