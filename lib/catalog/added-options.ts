import { PICTURES_PATH } from '@/lib/preset/picture';
import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';
import { imagesOf } from './listed-options';

export const ADDED_KINDS = ['civilisations', 'maps'] as const;
export type AddedKind = (typeof ADDED_KINDS)[number];

export const MAX_ADDED_NAME = 40;

/** Tells a civilisation by its id alone, as the other games' prefixes do, so that it gets a shield everywhere. */
export const ADDED_CIVILISATION = 'aoe2.';

export interface NewOption {
  kind: AddedKind;
  name: string;
  pictureHash: string | null;
}

/** An Age of Empires II civilisation or map that an administrator has put in the catalogue. */
export interface AddedOption extends NewOption {
  id: string;
  retired: boolean;
}

export type AddedRefusal =
  | { refusal: 'no-name' | 'no-picture' | 'no-option' }
  | { refusal: 'long-name'; limit: number }
  | { refusal: 'reserved' | 'taken'; name: string };

/** Never the name itself, which would mark the option as a preset's own, whose id follows its label. */
export function addedId(kind: AddedKind, name: string): string {
  const slug = name
    .normalize('NFD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '-');
  if (kind === 'civilisations') return ADDED_CIVILISATION + slug;
  return slug === name ? `${slug}-map` : slug;
}

/** The copy that goes into a preset, in the form of the built-in options of its kind. */
export function optionOf({ id, kind, name, pictureHash }: NewOption & { id: string }): Option {
  const uploaded = pictureHash && `${PICTURES_PATH}/${pictureHash}`;
  const option = { id, name, category: DEFAULT_CATEGORY };
  if (kind === 'maps') return { ...option, images: imagesOf(uploaded || `/images/maps/${id}.png`), i18nPrefix: '' };
  return uploaded ? { ...option, images: imagesOf(uploaded) } : option;
}
