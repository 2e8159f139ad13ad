'use server';

import { buildDownload, type Download } from '@/lib/tetris/download';

export async function downloadTetris(settings: unknown): Promise<Download> {
  return buildDownload(settings);
}
