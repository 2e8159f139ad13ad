import { ARMS } from './arms';
import { BEASTS } from './beasts';
import { NATURE } from './nature';
import { TREASURES } from './treasures';
import { WORKS } from './works';

export const CHARGES = { ...ARMS, ...BEASTS, ...NATURE, ...TREASURES, ...WORKS };
