import { execFile } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { writeLargeSite } from '@/lib/server/import/testing/old-site';
import { makeTempDir } from '@/lib/server/testing/machine';
import { PROJECT_ROOT } from '../project-root';
import type { Figure } from './figure';

const DRAFTS_A_PRESET = 20;

/**
 * Makes the command end its standard error with its peak memory in kB. On Linux `maxRSS` starts from the size of the
 * parent process, which could hide the import's own growth.
 */
const TELL_PEAK = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync } from 'node:fs';
  process.on('exit', () => console.error(process.platform === 'linux'
    ? readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1].split('kB')[0].trim()
    : process.resourceUsage().maxRSS));`)}`;

export async function* measureImport(): AsyncGenerator<Figure> {
  const peaks: number[] = [];
  for (const drafts of [10_000, 100_000]) {
    const dir = makeTempDir();
    const name = `Import of ${drafts.toLocaleString('en')} drafts`;
    try {
      writeLargeSite(join(dir, 'old'), { drafts, presets: drafts / DRAFTS_A_PRESET });
      const first = await runImport(dir, `Drafts: ${drafts} added`);
      yield { name: `${name}, s`, value: first.seconds };
      yield { name: `${name}, peak MB`, value: first.peakMb, limit: 512 };
      const again = await runImport(dir, `Drafts: 0 added, ${drafts} already`);
      yield { name: `${name} again, s`, value: again.seconds };
      yield { name: `${name} again, peak MB`, value: again.peakMb, limit: 512 };
      peaks.push(first.peakMb);
    } finally {
      rmSync(dir, { recursive: true, force: true });
    }
  }
  const [small = NaN, large = NaN] = peaks;
  yield { name: 'Import: peak memory, 100,000 / 10,000', value: large / small, limit: 1.5 };
}

async function runImport(dir: string, expected: string): Promise<{ seconds: number; peakMb: number }> {
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    ['--import', TELL_PEAK, join(PROJECT_ROOT, 'dist/cli.js'), 'import', join(dir, 'old')],
    { env: { ...process.env, DATA_DIR: join(dir, 'new'), DATABASE_URL: '' } },
  );
  if (!stdout.includes(expected)) throw new Error(`The import said: ${stdout}`);
  return { seconds: (performance.now() - start) / 1000, peakMb: Number(stderr.trim().split('\n').at(-1)) / 1024 };
}
