import { parentPort } from 'node:worker_threads';
import { buildDownload } from '@/lib/tetris/install/download';
import type { BuildRequest } from './tetris-builder';

parentPort?.on('message', (request: BuildRequest) => parentPort?.postMessage(buildDownload(...request)));
