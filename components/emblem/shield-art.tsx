import { type ReactNode, useId } from 'react';
import { CHARGES } from '@/lib/heraldry/charges';
import { copiesOf, type Figure } from '@/lib/heraldry/charges/figure';
import { type Blazon, DIVISIONS, SHIELD_OUTLINE, type Tincture, TINCTURES } from '@/lib/heraldry/shield';

const INK = '#17130f';
const EDGE = 5;

/** Every copy's edge goes down before any paint, so that the copies merge into one outlined shape. */
function FigureArt({ figure, tincture }: { figure: Figure; tincture: Tincture }): ReactNode {
  const { body, limbs, width = 0, lines, marks } = figure;
  const dark = tincture === 'black';
  const ink = dark ? TINCTURES.silver : INK;
  const paint = TINCTURES[tincture];
  const copies = (path: string | undefined, fill: string, stroke: string, strokeWidth: number): ReactNode =>
    path && (
      <g fill={fill} stroke={stroke} strokeWidth={strokeWidth}>
        {copiesOf(figure).map((transform) => (
          <path key={transform} d={path} transform={transform} />
        ))}
      </g>
    );
  return (
    <>
      {copies(body, 'none', ink, EDGE)}
      {copies(limbs, 'none', ink, width + EDGE - 1)}
      {copies(limbs, 'none', paint, width)}
      {copies(body, paint, paint, 1)}
      {copies(lines, 'none', ink, 2.2)}
      {copies(marks, ink, ink, 0.5)}
    </>
  );
}

export function ShieldArt({ blazon }: { blazon: Blazon }): ReactNode {
  const clipId = useId();
  const [division, field, secondField, charge, tincture] = blazon;
  return (
    <g strokeLinejoin="round" strokeLinecap="round">
      <clipPath id={clipId}>
        <path d={SHIELD_OUTLINE} />
      </clipPath>
      <g clipPath={`url(#${clipId})`}>
        <path d={SHIELD_OUTLINE} fill={TINCTURES[field]} />
        <path d={DIVISIONS[division]} fill={TINCTURES[secondField]} fillRule="evenodd" />
        <path d={DIVISIONS.perPale} fill={INK} opacity={0.1} />
      </g>
      <g transform="translate(50 45) scale(.68)">
        {CHARGES[charge].map((figure, index) => (
          <FigureArt key={index} figure={figure} tincture={tincture} />
        ))}
      </g>
      <path d={SHIELD_OUTLINE} fill="none" stroke={INK} strokeWidth={3.6} />
      <path d={SHIELD_OUTLINE} fill="none" stroke="#c9a352" strokeWidth={1.6} />
    </g>
  );
}
