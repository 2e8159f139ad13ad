import { tag } from '@/lib/art/svg';
import { CHARGES } from './charges';
import { copiesOf, type Figure } from './charges/figure';
import { drawFramed, INK } from './draw-frame';
import { type Blazon, DIVISIONS, type Field, SHIELD_OUTLINE, type Tincture, TINCTURES } from './shield';

const EDGE = 5;

/** Every copy's edge goes down before any paint, so that the copies merge into one outlined shape. */
function drawFigure(figure: Figure, tincture: Tincture): string {
  const { body, limbs, width = 0, lines, marks } = figure;
  const ink = tincture === 'black' ? TINCTURES.silver : INK;
  const paint = TINCTURES[tincture];
  const copies = (d: string | undefined, fill: string, stroke: string, strokeWidth: number): string => {
    if (!d) return '';
    const paths = copiesOf(figure).map((transform) => tag('path', { d, transform }));
    return tag('g', { fill, stroke, 'stroke-width': strokeWidth }, ...paths);
  };
  return [
    copies(body, 'none', ink, EDGE),
    copies(limbs, 'none', ink, width + EDGE - 1),
    copies(limbs, 'none', paint, width),
    copies(body, paint, paint, 1),
    copies(lines, 'none', ink, 2.2),
    copies(marks, ink, ink, 0.5),
  ].join('');
}

/** A shield that bears the given markup. */
export function drawShield([division, field, secondField]: Field, bearing: string): string {
  const ground = [
    tag('path', { d: SHIELD_OUTLINE, fill: TINCTURES[field] }),
    tag('path', { d: DIVISIONS[division], fill: TINCTURES[secondField], 'fill-rule': 'evenodd' }),
    tag('path', { d: DIVISIONS.perPale, fill: INK, 'fill-opacity': 0.1 }),
  ];
  return drawFramed({ id: 'shield', outline: SHIELD_OUTLINE, ground, bearing });
}

export function drawArms([division, field, secondField, charge, tincture]: Blazon): string {
  const figures = CHARGES[charge].map((figure) => drawFigure(figure, tincture));
  return drawShield([division, field, secondField], tag('g', { transform: 'translate(50 45) scale(.68)' }, ...figures));
}
