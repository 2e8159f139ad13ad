import { expect, onTestFinished, test } from 'vitest';
import { buildDownload } from '@/lib/tetris/install/download';
import { PROJECT_ROOT } from '../testing/site-process';
import { createTetrisBuilder } from './tetris-builder';

test.each([
  ['source', true],
  ['bundle', false],
])('the thread, run from the %s, gives what buildDownload gives', { timeout: 60_000 }, async (_, dev) => {
  const builder = createTetrisBuilder({ root: PROJECT_ROOT, dev });
  onTestFinished(() => builder.close());
  for (const settings of [{ seed: 7 }, { startLevel: 0 }]) {
    expect(await builder.run([settings])).toEqual(buildDownload(settings));
  }
});
