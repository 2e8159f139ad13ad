'use server';

import { buildDownload, type Download } from '@/lib/tetris/install/download';

export async function downloadTetris(settings: unknown): Promise<Download> {
  return buildDownload(settings);
}
