import { optionLabel } from '@/lib/catalog/option-label';
import type { Option } from '@/lib/preset/preset';
import { disc } from './charges/figure';
import { monogramOf } from './monogram';
import { type Random, seededRandom } from './seeded-random';

/** A picture for an option that has no arms: flat shapes in a box from 0 to 100 each way, back to front. */
export interface Landscape {
  layers: { path: string; colour: string }[];
  monogram: string;
}

/** Each draws the next stretch of a skyline, from left to right, and ends as high as it began. */
const SKYLINES = {
  hills: (random) => `q${random(10, 26)} ${-random(10, 24)} ${random(36, 50)} 0`,
  dunes: (random) => `c14 0 18-11 ${random(26, 32)}-11s8 11 ${random(16, 26)} 11`,
  peaks: (random) => {
    const height = random(10, 26);
    return `l${random(10, 16)} ${-height} ${random(10, 16)} ${height}`;
  },
  trees: (random) => {
    const height = random(6, 12);
    return `l5-8h-3l5 ${-height} 5 ${height}h-3l5 8`;
  },
  waves: (random) => `q${random(9, 12)} 2 14-7q0 8 ${random(5, 8)} 7`,
  walls: (random) => (random(0, 3) ? 'h5v-5h7v5' : 'h3v-16h4v3h3v-3h4v3h3v-3h4v16'),
} satisfies Record<string, (random: Random) => string>;

/** The first whose words occur in the option's id or name sets the scene. */
const TERRAINS: { words: RegExp; skyline: keyof typeof SKYLINES; hue: number }[] = [
  { words: /arena|fort|hideout|wall|castle|citadel|enclosed|city|acropolis/, skyline: 'walls', hue: 15 },
  { words: /\bice|snow|frozen|frigid|glaci|arctic|scandinavia|tundra/, skyline: 'peaks', hue: 195 },
  {
    words: /isl[ae]|\bseas?\b|water|ocean|coast|archipel|baltic|mediterr|migration|\bbay|shore|pacific/,
    skyline: 'waves',
    hue: 212,
  },
  { words: /lake|river|swamp|marsh|\bbog|delta|shoal|oasis|cenote|pond|lagoon/, skyline: 'waves', hue: 175 },
  { words: /forest|wood|jungle|tree|amazon|yucatan|michi|glade|grove/, skyline: 'trees', hue: 140 },
  { words: /arabia|desert|dune|sahara|sand|atacama|gold|kilimanjaro|serengeti|socotra/, skyline: 'dunes', hue: 36 },
  { words: /mountain|alp|ridge|cliff|volcan|crater|canyon|peak|\bpass\b/, skyline: 'peaks', hue: 262 },
  { words: /nomad|steppe|meadow|valley|hill|land\b|plain|field|mongolia/, skyline: 'hills', hue: 90 },
];

const PLAIN_SKYLINES = ['hills', 'peaks', 'trees', 'dunes'] as const;

export function landscapeOf(option: Pick<Option, 'id' | 'name'>): Landscape {
  const { id } = option;
  const name = optionLabel(option);
  const random = seededRandom(id);
  const text = `${id} ${name}`.toLowerCase();
  const terrain = TERRAINS.find(({ words }) => words.test(text));
  const hue = terrain ? terrain.hue + random(-12, 12) : random(0, 359);
  const stretch = SKYLINES[terrain?.skyline ?? PLAIN_SKYLINES[random(0, PLAIN_SKYLINES.length - 1)] ?? 'hills'];
  const ground = (top: number): string =>
    `M${-random(0, 20)} 100V${top}${Array.from({ length: 10 }, () => stretch(random)).join('')}V100z`;

  return {
    layers: [
      { path: 'M0 0h100v100H0z', colour: `hsl(${hue + random(-15, 15)},48%,70%)` },
      { path: disc(random(20, 80), random(16, 24), random(7, 11)), colour: '#fff6d8' },
      { path: ground(random(36, 42)), colour: `hsl(${hue},38%,46%)` },
      { path: ground(random(52, 56)), colour: `hsl(${hue},48%,31%)` },
      { path: ground(random(72, 78)), colour: `hsl(${hue},50%,19%)` },
    ],
    monogram: monogramOf(option),
  };
}
