import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';

/** A file in `sets/`. The picture is Captains Mode's path, which its tools expect to find in a preset. */
export interface SetFile {
  picture: string;
  names: string[];
}

/** One picture in all four of Captains Mode's places. */
export function imagesOf(picture: string): NonNullable<Option['images']> {
  return { unit: picture, emblem: picture, animatedLeft: picture, animatedRight: picture };
}

function listed(picture: string, id: string, name: string): Option {
  const path = picture.replace('{id}', id).replace('{lowercaseId}', id.toLowerCase());
  return { id, name, category: DEFAULT_CATEGORY, images: imagesOf(path) };
}

/** Maps, with the ids that Captains Mode gives them. */
export function listedMaps({ picture, names }: SetFile): Option[] {
  return names.map((name) => ({
    ...listed(picture, name.toLowerCase().replace(/[^a-z]/g, '-'), name),
    i18nPrefix: '',
  }));
}

/** The civilisations or gods of another game, whose names are their ids. */
export function listedFactions({ picture, names }: SetFile): Option[] {
  return names.map((name) => listed(picture, name, name));
}
