import { type ReactNode, useId } from 'react';
import type { Landscape } from '@/lib/heraldry/landscape';

const FRAME = 'M14 4h72l10 10v72L86 96H14L4 86V14z';
const INK = '#17130f';

export function LandscapeArt({ landscape }: { landscape: Landscape }): ReactNode {
  const clipId = useId();
  return (
    <g strokeLinejoin="round">
      <clipPath id={clipId}>
        <path d={FRAME} />
      </clipPath>
      <g clipPath={`url(#${clipId})`}>
        {landscape.layers.map(({ path, colour }, index) => (
          <path key={index} d={path} fill={colour} />
        ))}
      </g>
      <text
        x={50}
        y={84}
        textAnchor="middle"
        fontSize={34}
        fill="#fff6d8"
        stroke={INK}
        strokeWidth={3}
        paintOrder="stroke"
        className="font-display font-bold select-none"
      >
        {landscape.monogram}
      </text>
      <path d={FRAME} fill="none" stroke={INK} strokeWidth={3.6} />
      <path d={FRAME} fill="none" stroke="#c9a352" strokeWidth={1.6} />
    </g>
  );
}
