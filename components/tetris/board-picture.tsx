import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Colour } from '@/lib/scenario/scenario';
import {
  BOARD,
  BOX,
  type Cell,
  GHOST,
  HOLD_BOX,
  type Piece,
  PIECES,
  PREVIEW_BOXES,
  SOLDIERS,
} from '@/lib/tetris/layout';
import { spawnCells } from '@/lib/tetris/shapes';

const CELL = 20;

const PAINTS: Record<Colour, string> = {
  blue: '#5b8cff',
  red: '#f2555a',
  green: '#5fd068',
  yellow: '#f5d547',
  cyan: '#4fdde6',
  purple: '#cf7bf0',
  grey: '#a4a39d',
  orange: '#ff9a3c',
};

const STACK = ['.....I....', '....LIS.I.', 'ZZLLLISSI.', 'JZZOOITSI.', 'JJJOOTTTI.'];
const NEXT: Piece[] = ['Z', 'O', 'J'];

type Figure = Cell & { colour: Colour };

function figuresOf(piece: Piece, corner: Cell, colour = SOLDIERS[piece].colour): Figure[] {
  return spawnCells(piece).map(({ row, column }) => ({
    row: corner.row + row,
    column: corner.column + column,
    colour,
  }));
}

const FIGURES: Figure[] = [
  ...STACK.flatMap((line, index) =>
    [...line].flatMap((mark, column) => {
      const piece = PIECES.find((name) => name === mark);
      return piece ? { row: BOARD.rows - STACK.length + index, column, colour: SOLDIERS[piece].colour } : [];
    }),
  ),
  ...figuresOf('T', { row: 5, column: 1 }),
  ...figuresOf('T', { row: 15, column: 1 }, GHOST.colour),
  ...figuresOf('I', HOLD_BOX),
  ...PREVIEW_BOXES.flatMap((box, index) => figuresOf(NEXT[index] ?? 'O', box)),
];

export function BoardPicture(): ReactNode {
  const t = useTranslations('tetris.picture');
  return (
    <figure className="flex min-w-0 flex-col overflow-hidden rounded-md border bg-panel shadow-panel">
      <div className="grid flex-1 place-items-center bg-radial from-[#35512c] to-[#1c2e1c]">
        <svg role="img" aria-label={t('label')} viewBox="-170 -24 540 448" className="w-full">
          <defs>
            <g id="tetris-soldier">
              <path d="M17.5 17V4" stroke="#e8e2d0" strokeWidth="0.9" />
              <path d="m17.5 0.5 1.3 4h-2.6z" fill="#e8e2d0" />
              <path d="M6 7.5a4 5.5 0 0 1 8 0z" fill="#d5d9de" />
              <path d="M7.5 5.2h5v1.1h-5z" fill="#1a1712" />
              <path d="M3.5 7.5h13v5.5c0 3.2-3.2 5.3-6.5 6.5-3.3-1.2-6.5-3.3-6.5-6.5z" fill="currentColor" />
              <path d="M10 7.5h6.5V13c0 3.2-3.2 5.3-6.5 6.5z" fill="#000" opacity="0.18" />
            </g>
          </defs>
          <Ground corner={{ row: 0, column: 0 }} size={BOARD} />
          <Ground corner={HOLD_BOX} size={BOX} label={t('hold')} />
          {PREVIEW_BOXES.map((box, index) => (
            <Ground key={box.row} corner={box} size={BOX} label={index === 0 ? t('next') : undefined} />
          ))}
          {FIGURES.map(({ row, column, colour }) => (
            <use
              key={`${row} ${column}`}
              href="#tetris-soldier"
              x={column * CELL}
              y={row * CELL}
              color={PAINTS[colour]}
              opacity={colour === GHOST.colour ? 0.7 : 1}
            />
          ))}
        </svg>
      </div>
      <figcaption className="px-4 py-3 text-xs text-muted">{t('caption')}</figcaption>
    </figure>
  );
}

function Ground({
  corner,
  size,
  label,
}: {
  corner: Cell;
  size: { rows: number; columns: number };
  label?: string;
}): ReactNode {
  const [x, y, width, height] = [corner.column * CELL, corner.row * CELL, size.columns * CELL, size.rows * CELL];
  return (
    <>
      <rect x={x - 5} y={y - 5} width={width + 10} height={height + 10} rx="3" fill="#2a2016" stroke="#a8894a" />
      {label && (
        <text
          x={x + width / 2}
          y={y - 13}
          textAnchor="middle"
          fontSize="15"
          fill="#f2dfae"
          className="font-display font-bold"
        >
          {label}
        </text>
      )}
    </>
  );
}
