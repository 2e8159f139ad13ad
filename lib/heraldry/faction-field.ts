import { CIVILISATION_IDS } from '@/lib/catalog/civilisations';
import { blazonOf } from './blazons';
import { seededRandom } from './seeded-random';
import { DIVISIONS, type Field, type Tincture } from './shield';

/** Each pair differs clearly, and both of it are dark enough to carry pale letters. */
const PAIRS: [Tincture, Tincture][] = [
  ['red', 'black'],
  ['red', 'blue'],
  ['wine', 'orange'],
  ['wine', 'teal'],
  ['green', 'black'],
  ['green', 'wine'],
  ['teal', 'blue'],
  ['teal', 'black'],
  ['blue', 'sky'],
  ['blue', 'orange'],
  ['purple', 'black'],
  ['purple', 'teal'],
  ['brown', 'green'],
  ['orange', 'black'],
];

const DIVIDED = (Object.keys(DIVISIONS) as Field[0][]).filter((division) => division !== 'plain');

/** The field for a civilisation or god without arms of its own, which bears its initials. Nothing for any other option. */
export function factionFieldOf(optionId: string): Field | undefined {
  const withoutArms = CIVILISATION_IDS.includes(optionId) && !blazonOf(optionId);
  if (!withoutArms && !/^(aoe[1-4]|aomgods)\./i.test(optionId)) return undefined;
  const random = seededRandom(optionId.toLowerCase());
  const [one, other] = PAIRS[random(0, PAIRS.length - 1)] ?? ['red', 'black'];
  const division = DIVIDED[random(0, DIVIDED.length - 1)] ?? 'plain';
  return random(0, 1) ? [division, one, other] : [division, other, one];
}
