interface Query {
  args: unknown[];
}

interface Queryable {
  queryRaw(query: Query): Promise<unknown>;
  executeRaw(query: Query): Promise<number>;
}

interface AdapterFactory {
  connect(): Promise<Queryable & { startTransaction(level?: never): Promise<Queryable> }>;
}

export function replaceNul<T>(value: T): T | string {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}

/**
 * PostgreSQL refuses a NUL in text, even in a lookup, and SQLite's driver cuts text short at one. So in every query
 * it becomes U+FFFD, as it would in a web page: an id that has one matches nothing, and a name keeps its other letters.
 */
export function replacingNul<Factory extends AdapterFactory>(factory: Factory): Factory {
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = guard(await connect());
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (level) => guard(await start(level));
    return adapter;
  };
  return factory;
}

function guard<Target extends Queryable>(target: Target): Target {
  const [queryRaw, executeRaw] = [target.queryRaw.bind(target), target.executeRaw.bind(target)];
  target.queryRaw = (query) => queryRaw({ ...query, args: query.args.map(replaceNul) });
  target.executeRaw = (query) => executeRaw({ ...query, args: query.args.map(replaceNul) });
  return target;
}
