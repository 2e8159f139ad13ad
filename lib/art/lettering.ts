import { tag } from './svg';

export type Face = 'display' | 'text';

/** The size at which a typesetter works. */
export const EM = 100;

/** Sets text as SVG that needs none of the site's fonts, which a picture cannot load. */
export interface Typesetter {
  /** The text on one line, without the characters that would print as empty boxes. */
  printable(text: string): string;
  width(printable: string, face: Face): number;
  /** Starts at the origin, on the baseline. `anchor` says which part must be exact if the width is only an estimate. */
  set(printable: string, face: Face, anchor: Anchor): string;
}

export const ANCHORS = { start: 0, middle: 0.5, end: 1 };
export type Anchor = keyof typeof ANCHORS;

export interface Lettering {
  x: number;
  y: number;
  size: number;
  fill: string;
  face?: Face;
  anchor?: Anchor;
  /** Longer text shrinks as far as `minSize`, and is then cut short. */
  maxWidth?: number;
  minSize?: number;
  outline?: string;
}

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

function cutTo(width: number, text: string, widthOf: (text: string) => number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const { segment } of GRAPHEMES.segment(text)) {
    if (widthOf(`${kept}${segment}…`) > width) break;
    kept += segment;
  }
  return `${kept.trimEnd()}…`;
}

/** One line of anybody's text. */
export function letter(typesetter: Typesetter, text: string, lettering: Lettering): string {
  const { x, y, fill, outline, face = 'text', anchor = 'start', maxWidth = Infinity } = lettering;
  const widthOf = (line: string): number => typesetter.width(line, face);
  const whole = typesetter.printable(text);
  if (!whole) return '';
  const fitting = (maxWidth * EM) / widthOf(whole);
  const size = Math.max(Math.min(lettering.size, fitting), lettering.minSize ?? lettering.size);
  const line = size <= fitting ? whole : cutTo((maxWidth * EM) / size, whole, widthOf);
  const left = x - (ANCHORS[anchor] * widthOf(line) * size) / EM;
  const transform = `translate(${left.toFixed(2)} ${y.toFixed(2)}) scale(${(size / EM).toFixed(4)})`;
  const edge = outline
    ? { stroke: outline, 'stroke-width': 11, 'stroke-linejoin': 'round', 'paint-order': 'stroke' }
    : {};
  return tag('g', { transform, fill, ...edge }, typesetter.set(line, face, anchor));
}
