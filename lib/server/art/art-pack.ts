import { readdir, realpath, stat } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { AppError } from '@/lib/app-error';
import { ICON_STYLES, type IconStyle, STYLE_FOLDERS } from '@/lib/art/icon-style';
import { filesLike } from '@/lib/art/pack-files';

const TYPES = new Map([
  ['.png', 'image/png'],
  ['.apng', 'image/apng'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
]);

export const pictureType = (file: string): string | undefined => TYPES.get(extname(file).toLowerCase());

export interface PackFile {
  path: string;
  type: string;
  /** Changes when the file does. */
  version: string;
}

/** The operator's own pictures, laid out like Captains Mode's `/images` folder. */
export interface ArtPack {
  styles: IconStyle[];
  /** Takes anybody's path, and never leads out of the pack. */
  find(file: string): Promise<PackFile | undefined>;
}

async function findIn(root: string, file: string): Promise<PackFile | undefined> {
  const type = pictureType(file);
  if (!type || file.split(/[/\\]/).some((part) => part.startsWith('.'))) return undefined;
  try {
    const path = await realpath(join(root, file));
    if (!path.startsWith(join(root, sep)) || !pictureType(path)) return undefined;
    const stats = await stat(path);
    return stats.isFile() && stats.size > 0 ? { path, type, version: `${stats.size}-${stats.mtimeMs}` } : undefined;
  } catch {
    return undefined;
  }
}

async function hasPictures(root: string, folder: string): Promise<boolean> {
  for (const name of await readdir(join(root, folder)).catch(() => [])) {
    if (await findIn(root, `${folder}/${name}`)) return true;
  }
  return false;
}

export async function openArtPack(dir: string): Promise<ArtPack> {
  await readdir(dir).catch((error: NodeJS.ErrnoException) => {
    const reasons: Record<string, string> = { ENOENT: 'does not exist', ENOTDIR: 'is not a folder' };
    const reason = reasons[error.code ?? ''] ?? `cannot be read (${error.code})`;
    throw new AppError('bad-setup', `ART_DIR must be a folder of pictures, but ${JSON.stringify(dir)} ${reason}.`);
  });
  const root = await realpath(dir);
  const supplied = await Promise.all(ICON_STYLES.map((style) => hasPictures(root, STYLE_FOLDERS[style])));
  return {
    styles: ICON_STYLES.filter((_, index) => supplied[index]),
    async find(file) {
      for (const candidate of filesLike(file)) {
        const found = await findIn(root, candidate);
        if (found) return found;
      }
      return undefined;
    },
  };
}
