import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { buildDownload, Download } from '@/lib/tetris/install/download';
import { JobThread } from './job-thread';

const LIMITS = { jobs: 32, runMs: 60_000 };

export type BuildRequest = Parameters<typeof buildDownload>;

/** Runs `buildDownload` away from the thread that drives live drafts. */
export type TetrisBuilder = JobThread<BuildRequest, Download>;

export function createTetrisBuilder({ root, dev }: { root: string; dev: boolean }): TetrisBuilder {
  return new JobThread(() => (dev ? fromSource(root) : new Worker(join(root, 'dist/tetris-worker.js'))), LIMITS);
}

/** A thread does not inherit the loader that lets its parent run TypeScript. */
function fromSource(root: string): Worker {
  const start = `import('tsx/esm/api').then(({ register }) => {
    register();
    return import(require('node:worker_threads').workerData);
  });`;
  const workerData = pathToFileURL(join(root, 'lib/server/tetris/tetris-worker.ts')).href;
  return new Worker(start, { eval: true, execArgv: [], workerData });
}
