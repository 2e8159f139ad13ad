import { MAX_PICTURE_SIDE, type PictureRefusal } from '@/lib/preset/picture';

/** Enough for the largest tile of an overlay. */
const STORED_SIDE = 512;

/** PNG, JPEG, GIF, WebP and AVIF. Checked first, so that the SVG and TIFF decoders never see a user's file. */
const SIGNATURES = /^(\x89PNG\r\n\x1a\n|\xff\xd8\xff|GIF8[79]a|RIFF[^]{4}WEBP|[^]{4}ftypavi[fs])/;

export type EncodePicture = (file: Uint8Array) => Promise<Uint8Array<ArrayBuffer> | PictureRefusal>;

/**
 * Gives a function that keeps only a picture's pixels, upright and scaled down. sharp works on Node's thread pool,
 * which passwords and files need too, so pictures take turns. It is native: Next's code gets this from `services()`.
 */
export function createPictureEncoder(): EncodePicture {
  let last: Promise<unknown> = Promise.resolve();
  return (file) => {
    const encoded = last.then(() => encode(file));
    last = encoded.catch(() => undefined);
    return encoded;
  };
}

const encode: EncodePicture = async (file) => {
  if (!SIGNATURES.test(String.fromCharCode(...file.subarray(0, 12)))) return { refusal: 'not-a-picture' };
  const { default: sharp } = await import('sharp');
  try {
    // Reading the header decodes no pixels, so the size can be named however large it is.
    const { width, height } = await sharp(file, { limitInputPixels: false }).metadata();
    if (Math.max(width, height) > MAX_PICTURE_SIDE) {
      return { refusal: 'too-wide', width, height, limit: MAX_PICTURE_SIDE };
    }
    const encoded = await sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels: MAX_PICTURE_SIDE ** 2 })
      .resize(STORED_SIDE, STORED_SIDE, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 82 })
      .toBuffer();
    return new Uint8Array(encoded);
  } catch {
    return { refusal: 'damaged' };
  }
};
