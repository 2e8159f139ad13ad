import { DEFAULT_CATEGORY, type Option } from '@/lib/preset/preset';
import names from './map-names.json' with { type: 'json' };

/** Age of Empires II maps, with the ids and picture paths that Captains Mode gives them. */
export const MAPS: readonly Option[] = names.map((name) => {
  const id = name.toLowerCase().replace(/[^a-z]/g, '-');
  const picture = `/images/maps/${id}.png`;
  const images = { unit: picture, emblem: picture, animatedLeft: picture, animatedRight: picture };
  return { id, name, category: DEFAULT_CATEGORY, images, i18nPrefix: '' };
});
