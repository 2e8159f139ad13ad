import { ByteReader, ByteWriter, damaged } from './bytes';
import type { Unpacked } from './container';
import { byVersion, type Field, record, type ValueOf } from './fields';
import { diplomacy, header, options, players, setup, texts, victory } from './setup-records';
import { toText } from './text';
import { triggers } from './trigger-records';
import { files, map, objects } from './world-records';

export const body = byVersion((version) =>
  record({
    setup: setup(version),
    texts,
    players,
    victory,
    diplomacy,
    options,
    map: map(version),
    objects: objects(version),
    triggers: triggers(version),
    files: files(version),
  }),
);

export type Body = ValueOf<ReturnType<typeof body>>;

/** Every field of a file, understood or not, so that writing it gives back the bytes that were read. */
export type ScenarioFile = { header: ValueOf<typeof header>; body: Body };

export function readScenarioFile(bytes: Unpacked): ScenarioFile {
  const head = readAll(header, bytes.header);
  return { header: head, body: readAll(body(versionOf(head)), bytes.body) };
}

export function writeScenarioFile(file: ScenarioFile): Unpacked {
  return { header: writeAll(header, file.header), body: writeAll(body(versionOf(file.header)), file.body) };
}

function versionOf({ version }: ScenarioFile['header']): number {
  return Number(toText(version));
}

function readAll<T>(field: Field<T>, bytes: Uint8Array): T {
  const input = new ByteReader(bytes);
  const value = field.read(input);
  if (input.remaining > 0) throw damaged(`${input.remaining} bytes follow the end of its contents`);
  return value;
}

function writeAll<T>(field: Field<T>, value: T): Uint8Array {
  const output = new ByteWriter();
  field.write(output, value);
  return output.finish();
}
