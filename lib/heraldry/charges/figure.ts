/** One layer of a charge, as SVG paths in a box from -50 to 50 each way. */
export interface Figure {
  /** Filled with the charge's tincture. */
  body?: string;
  /** Thick strokes in the charge's tincture, `width` wide. */
  limbs?: string;
  width?: number;
  /** Thin lines drawn on top. */
  lines?: string;
  /** Filled shapes drawn on top: eyes, doors. */
  marks?: string;
  /** The paths give only the right half, or one of this many parts round the centre. */
  repeat?: 'mirror' | number;
}

/** The picture on a shield, back layer first. */
export type Charge = readonly Figure[];

export function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
}

/** The SVG transform of each copy of a figure. */
export function copiesOf({ repeat = 1 }: Figure): string[] {
  if (repeat === 'mirror') return ['scale(1 1)', 'scale(-1 1)'];
  return Array.from({ length: repeat }, (_, index) => `rotate(${(360 / repeat) * index})`);
}
