import type { ReactNode } from 'react';
import { encode } from 'uqr';

/** Black on white in both themes, with the quiet margin that scanners need. */
export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 4 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} className="mx-auto size-56 rounded-sm bg-white">
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  );
}
