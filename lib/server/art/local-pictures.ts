import { type Pictured, pictureSource } from '@/lib/art/picture-source';
import type { Database } from '../db/open-database';
import { getPicture } from '../pictures/pictures';
import type { ArtPack } from './art-pack';

const SIDE = 200;

interface Stores {
  db: Database;
  pack?: ArtPack;
}

/** A picture on another host is never fetched: a preset's author could aim the server at anything. */
async function locate({ db, pack }: Stores, option: Pictured): Promise<Uint8Array | string | undefined> {
  const source = pictureSource(option, { style: 'units', facing: 'left' });
  if (source?.kind === 'upload') return getPicture(db, source.hash);
  return source?.kind === 'pack' ? (await pack?.find(source.file))?.path : undefined;
}

/** The uploaded and packed pictures of these options, by id, as `data:` addresses. A damaged one is left out. */
export async function localPictures(stores: Stores, options: Pictured[]): Promise<Map<string, string>> {
  const { default: sharp } = await import('sharp');
  const pictures = new Map<string, string>();
  for (const option of new Set(options)) {
    const input = await locate(stores, option);
    if (!input) continue;
    const png = await sharp(input)
      .resize(SIDE, SIDE, { fit: 'inside' })
      .png({ compressionLevel: 1 })
      .toBuffer()
      .catch(() => undefined);
    if (png) pictures.set(option.id, `data:image/png;base64,${png.toString('base64')}`);
  }
  return pictures;
}
