import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

export type Coverage = (codePoint: number) => boolean;

/** What the machine's own fonts can print, as fontconfig tells it. Without fontconfig that is nothing. */
export async function machineCoverage(): Promise<Coverage> {
  // Colour emoji would come out as black blots.
  const query = [':outline=true:color=false', '--format', '%{charset}\n'];
  const listing = await promisify(execFile)('fc-list', query, { timeout: 10_000, maxBuffer: 2 ** 26 }).then(
    ({ stdout }) => stdout,
    () => '',
  );
  const covered = new Uint8Array(0x110000);
  for (const range of new Set(listing.match(/[\da-f-]+/g))) {
    const [first = 0, last = first] = range.split('-').map((hex) => parseInt(hex, 16));
    covered.fill(1, first, last + 1);
  }
  return (codePoint) => covered[codePoint] === 1;
}
