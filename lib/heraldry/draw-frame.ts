import { tag } from '@/lib/art/svg';

export const INK = '#17130f';

interface Framed {
  /** Names the outline. Drawings that share a document may share an id, as their outlines are then equal. */
  id: string;
  outline: string;
  /** Cut off at the outline. */
  ground: string[];
  bearing: string;
}

/** A drawing inside a gilt edge, in a box from 0 to 100 each way. */
export function drawFramed({ id, outline: d, ground, bearing }: Framed): string {
  return tag(
    'g',
    { 'stroke-linejoin': 'round', 'stroke-linecap': 'round' },
    tag('clipPath', { id }, tag('path', { d })),
    tag('g', { 'clip-path': `url(#${id})` }, ...ground),
    bearing,
    tag('path', { d, fill: 'none', stroke: INK, 'stroke-width': 3.6 }),
    tag('path', { d, fill: 'none', stroke: '#c9a352', 'stroke-width': 1.6 }),
  );
}
