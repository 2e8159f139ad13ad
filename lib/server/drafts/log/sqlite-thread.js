// Runs on a thread of its own, where waiting for the disk holds up no clock. It is JavaScript so that it needs no build.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

const db = new Database(workerData);
db.exec('PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');

/** @type {Map<string, import('libsql').Statement>} */
const prepared = new Map();

/** @param {string} sql */
function statement(sql) {
  const found = prepared.get(sql) ?? db.prepare(sql);
  prepared.set(sql, found);
  return found;
}

/** @param {import('./sqlite-log').Writes | null} writes The first has one row. Null asks the thread to end. */
function commit(writes) {
  if (!writes) {
    db.close();
    return parentPort?.close();
  }
  try {
    // One statement is a transaction by itself.
    const isSeveral = writes.length > 1;
    if (isSeveral) statement('BEGIN IMMEDIATE').run();
    for (const [sql, rows] of writes) for (const row of rows) statement(sql).run(row);
    if (isSeveral) statement('COMMIT').run();
    parentPort?.postMessage(null);
  } catch (error) {
    // A statement that has failed is not reset, and would fail again.
    prepared.clear();
    if (db.inTransaction) db.exec('ROLLBACK');
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ code, message });
  }
}

parentPort?.on('message', commit);
