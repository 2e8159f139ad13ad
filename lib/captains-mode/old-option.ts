import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';

export interface OldOption {
  id: string;
  name: string;
  imageUrls: { unit: string; emblem: string; animated_left: string; animated_right: string };
  i18nPrefix: string;
  category: string;
}

const DEFAULT_PREFIX = 'civs.';

export function defaultImages(id: string): NonNullable<Option['images']> {
  const file = id.toLowerCase();
  return {
    unit: `/images/civs/${file}.png`,
    emblem: `/images/civemblems/${file}.png`,
    animatedLeft: `/images/units-animated/${file}-left.apng`,
    animatedRight: `/images/units-animated/${file}-right.apng`,
  };
}

export function readOption({ id, name, category, imageUrls, i18nPrefix }: Partial<OldOption> & { id: string }): Option {
  const option: Option = { id, name: name ?? id, category: category ?? DEFAULT_CATEGORY };
  if (imageUrls) {
    const { unit, emblem, animated_left: animatedLeft, animated_right: animatedRight } = imageUrls;
    const images = { unit, emblem, animatedLeft, animatedRight };
    if (JSON.stringify(images) !== JSON.stringify(defaultImages(id))) option.images = images;
  }
  if (i18nPrefix !== undefined && i18nPrefix !== DEFAULT_PREFIX) option.i18nPrefix = i18nPrefix;
  return option;
}

export function writeOption({ id, name, category, images, i18nPrefix = DEFAULT_PREFIX }: Option): OldOption {
  const { unit, emblem, animatedLeft, animatedRight } = images ?? defaultImages(id);
  const imageUrls = { unit, emblem, animated_left: animatedLeft, animated_right: animatedRight };
  return { id, name, imageUrls, i18nPrefix, category };
}
