import { LRUCache } from 'lru-cache';

/** Resolves to nothing if too many pictures are waiting to be made. */
export type PictureCache = (key: string, make: () => Promise<Buffer>) => Promise<Buffer | undefined>;

/**
 * Makes each picture once and keeps the most recently used. Pictures take turns, because sharp works on Node's thread
 * pool, which passwords and files need too.
 */
export function createPictureCache({ maxBytes, maxWaiting }: { maxBytes: number; maxWaiting: number }): PictureCache {
  const made = new LRUCache<string, Buffer>({
    maxSize: maxBytes,
    sizeCalculation: (bytes, key) => bytes.length + key.length,
  });
  const waiting = new Map<string, Promise<Buffer>>();
  let last: Promise<unknown> = Promise.resolve();

  return async (key, make) => {
    const known = made.get(key) ?? waiting.get(key);
    if (known || waiting.size >= maxWaiting) return known;
    const picture = last.then(make).then((bytes) => {
      made.set(key, bytes);
      return bytes;
    });
    waiting.set(key, picture);
    last = picture.catch(() => undefined).then(() => waiting.delete(key));
    return picture;
  };
}
