import { defaultImages } from '@/lib/captains-mode/old-option';
import { pictureHashOf } from '@/lib/preset/picture';
import type { Option } from '@/lib/preset/preset';
import type { Facing, IconStyle } from './icon-style';

export const OPTION_ART_PATH = '/art/option';
export const OLD_IMAGES_PATH = '/images/';

/** More than a drawing can use, and short enough for any proxy's address limit. */
const MAX_PARAMETER = 200;

export type Pictured = Pick<Option, 'id' | 'name' | 'images'>;

export interface Look {
  style: IconStyle;
  facing: Facing;
}

/** What a preset's address for a picture stands for. */
export type PictureSource =
  | { kind: 'outside'; url: string }
  | { kind: 'upload'; url: string; hash: string }
  /** A path inside an art pack, which the site may or may not have. */
  | { kind: 'pack'; file: string };

function parseSource(address: string): PictureSource | undefined {
  const url = address.trim();
  if (/^(https?:)?\/\/[^/\\]/i.test(url)) return { kind: 'outside', url };
  if (url.startsWith(OLD_IMAGES_PATH)) return { kind: 'pack', file: url.slice(OLD_IMAGES_PATH.length) };
  // No other path of this site will do: a visitor's browser would call it with their cookies.
  const hash = pictureHashOf(url);
  return hash ? { kind: 'upload', url, hash } : undefined;
}

/** The option's picture in this style, or in another where the preset left this one out. */
export function pictureSource(option: Pictured, { style, facing }: Look): PictureSource | undefined {
  const { unit, emblem, animatedLeft, animatedRight } = option.images ?? defaultImages(option.id);
  const wanted = { units: unit, emblems: emblem, 'units-animated': facing === 'left' ? animatedLeft : animatedRight };
  for (const address of [wanted[style], unit, emblem, animatedLeft, animatedRight]) {
    const source = parseSource(address);
    if (source) return source;
  }
  return undefined;
}

/** Answers with the pack's `file` if there is one, and otherwise with our own drawing of the option. */
export function optionArtUrl({ id, name }: Pictured, file?: string): string {
  const given = Object.entries({ id, name: name === id ? undefined : name, file });
  const query = given.flatMap(([key, value]) => (value ? [[key, value.slice(0, MAX_PARAMETER)]] : []));
  return `${OPTION_ART_PATH}?${new URLSearchParams(query)}`;
}
