import type { Option } from '@/lib/preset/preset';
import { listedMaps } from './listed-options';
import aoe2maps from './sets/aoe2maps.json' with { type: 'json' };

/** Age of Empires II maps. */
export const MAPS: readonly Option[] = listedMaps(aoe2maps);
