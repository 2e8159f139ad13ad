import { setImmediate as breathe } from 'node:timers/promises';

/** As many rows as Prisma writes in some ten milliseconds. */
const PIECE = 24;

/** Works through many rows with a turn of the event loop between pieces, so that drafts' clocks keep running. */
export async function inPieces<T>(rows: T[], write: (piece: T[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += PIECE) {
    await write(rows.slice(start, start + PIECE));
    await breathe();
  }
}
