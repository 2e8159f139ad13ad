import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { AppError } from '@/lib/app-error';
import { fileFault } from './file-fault';
import { FORMAT, FORMAT_VERSION, type Content, type Header } from './format';

/** Far above any row that the site stores. */
const MAX_LINE = 32_000_000;
const GZIP_MAGIC = 0x1f8b;

const anyHeader = z.object({ format: z.literal(FORMAT), version: z.number() });

/** Reads the file to its end, and gives its header if it is whole. */
export async function checkBackup(file: string): Promise<Header> {
  const records = readBackup(file);
  for (;;) {
    const { done, value } = await records.next();
    if (done) return value;
  }
}

/** A backup's tables and rows. They cannot be trusted until it has ended without throwing. */
export async function* readBackup(file: string): AsyncGenerator<Content, Header> {
  const refusal = (fault: string): AppError => new AppError('bad-input', `${file} ${fault}.`);
  const [foreign, cut, damaged] = ['is not a Town Center backup', 'is cut short', 'is damaged or has been altered'];
  const hash = createHash('sha256');
  let header: Header | undefined;
  let ended = false;
  try {
    for await (const { line, whole } of readLines(file)) {
      const record = parse(line);
      if (!header) {
        const { data } = anyHeader.safeParse(record);
        if (!data) throw refusal(foreign);
        if (data.version > FORMAT_VERSION) throw refusal('comes from a newer version of Town Center');
        header = record as Header;
      } else if (!record || ended) {
        throw refusal(whole || ended ? damaged : cut);
      } else if ('sha256' in record) {
        if (record.sha256 !== hash.digest('hex')) throw refusal(damaged);
        ended = true;
        continue;
      } else {
        yield record as Content;
      }
      hash.update(`${line}\n`);
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'Z_BUF_ERROR') throw refusal(cut);
    if (code === 'Z_DATA_ERROR') throw refusal(damaged);
    if (error instanceof RangeError) throw refusal(header ? damaged : foreign);
    throw fileFault(error, `Cannot read ${file}`);
  }
  if (!header) throw refusal(foreign);
  if (!ended) throw refusal(cut);
  return header;
}

function parse(line: string): object | undefined {
  try {
    const record: unknown = JSON.parse(line);
    return typeof record === 'object' && record !== null ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Browsers unpack what they download and transfers change line ends, so neither counts as an alteration. */
async function* readLines(file: string): AsyncGenerator<{ line: string; whole: boolean }> {
  const handle = await open(file);
  try {
    const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0);
    const stored = handle.createReadStream({ start: 0, autoClose: false });
    // A failure of either stream comes out of the loop below.
    const bytes = buffer.readUInt16BE() === GZIP_MAGIC ? pipeline(stored, createGunzip(), () => {}) : stored;
    const decoder = new TextDecoder();
    let rest = '';
    for await (const chunk of bytes) {
      const [first = '', ...others] = decoder.decode(chunk, { stream: true }).split(/[\r\n]/);
      const lines = [rest + first, ...others];
      rest = lines.pop() ?? '';
      if (rest.length > MAX_LINE) throw new RangeError('A line is too long');
      for (const line of lines) if (line.trim()) yield { line: line.trim(), whole: true };
    }
    if (rest.trim()) yield { line: rest.trim(), whole: false };
  } finally {
    await handle.close();
  }
}
