import type { Database } from './open-database';

type Value = string | number | boolean | Uint8Array;

/** A piece of a query, its values kept apart from its text. Prisma has the like, but Next's code cannot import it. */
export interface Sql {
  strings: string[];
  values: Value[];
}

/** A template tag. What is put in becomes a parameter, unless it is itself a piece of a query. */
export function sql(texts: readonly string[], ...parts: (Value | Sql)[]): Sql {
  const strings = [texts[0] ?? ''];
  const values: Value[] = [];
  for (const [index, part] of parts.entries()) {
    const piece = typeof part === 'object' && 'strings' in part ? part : { strings: ['', ''], values: [part] };
    strings.push(`${strings.pop()}${piece.strings[0]}`, ...piece.strings.slice(1));
    strings.push(`${strings.pop()}${texts[index + 1]}`);
    values.push(...piece.values);
  }
  return { strings, values };
}

export function queryRows<Row>(db: Database, { strings, values }: Sql): Promise<Row[]> {
  return db.$queryRaw<Row[]>(Object.assign([...strings], { raw: strings }), ...values);
}
