import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { SideMark } from '@/components/ui/side-mark';
import type { Side } from '@/lib/preset/preset';

const TURN_COLOURS = { ban: 'text-ban', pick: 'text-pick', snipe: 'text-snipe' };
const TURNS: [Side, keyof typeof TURN_COLOURS][] = [
  ['host', 'ban'],
  ['guest', 'ban'],
  ['guest', 'pick'],
  ['host', 'pick'],
  ['guest', 'snipe'],
];

export function PresetPicture(): ReactNode {
  const t = useTranslations('home.turns');
  return (
    <div className="relative flex h-22 gap-1">
      <span className="absolute -inset-x-3 top-1/2 h-px bg-line-strong" />
      {TURNS.map(([side, action], index) => (
        <span
          key={index}
          className={clsx(
            'relative flex h-13 w-12 flex-col items-center justify-center gap-1 rounded-sm border border-current bg-panel text-[0.625rem] font-bold uppercase',
            TURN_COLOURS[action],
            side === 'guest' && 'self-end',
          )}
        >
          <SideMark side={side} className="size-4" />
          {t(action)}
        </span>
      ))}
    </div>
  );
}

function Contender({ id }: { id: string }): ReactNode {
  const optionLabel = useOptionLabel();
  return (
    <span className="flex flex-col items-center gap-0.5 text-xs font-semibold">
      <OptionArt option={{ id, name: id }} className="size-18" />
      {optionLabel({ name: id })}
    </span>
  );
}

export function DraftPicture(): ReactNode {
  return (
    <div className="flex items-center gap-5">
      <Contender id="Britons" />
      <svg viewBox="-32 -32 64 64" className="size-16 fill-none stroke-4">
        <circle r="28" className="stroke-line" />
        <circle r="28" pathLength={30} strokeDasharray="21 9" transform="rotate(-90)" className="stroke-gold" />
        <text y="8" textAnchor="middle" className="fill-ink font-display text-2xl font-bold">
          21
        </text>
      </svg>
      <Contender id="Vikings" />
    </div>
  );
}

/** The top left corner of each side's plate, and whether it won. */
const PLATES = [
  [0, 0, true],
  [0, 24, false],
  [0, 60, false],
  [0, 84, true],
  [88, 12, false],
  [88, 72, true],
] as const;

export function BracketPicture(): ReactNode {
  return (
    <svg viewBox="-1 -1 226 104" className="h-26">
      <path
        d="M64 9h12v24H64m12-12h12M64 69h12v24H64m12-12h12m64-60h12v60h-12m12-30h14"
        className="fill-none stroke-line-strong stroke-2"
      />
      {PLATES.map(([x, y, won]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <rect width="64" height="18" rx="2" className="fill-panel stroke-line-strong" />
          <path d="M8 9h30" className={clsx('stroke-4', won ? 'stroke-ink' : 'stroke-line-strong')} />
          {won && <rect x="48" width="16" height="18" rx="2" className="fill-gilt" />}
        </g>
      ))}
      <path d="M186 62l-4-26 12 11 9-17 9 17 12-11-4 26zm0 3h34v5h-34z" className="fill-gold" />
    </svg>
  );
}

const WELL = ['...ppp....', '....p....c', 'oo......bc', 'oyy...ggbc', 'oyy..ggbbc'];
const SOLDIER_COLOURS: Record<string, string> = {
  b: '#3d6fe0',
  c: '#1fb0bd',
  g: '#35a852',
  o: '#ea8425',
  p: '#a55bd6',
  y: '#dfb52c',
};
/** A helmet with a nose guard. */
const SOLDIER = 'M2 18V10q0-6 8-9 8 3 8 9v8h-5v-5l3-1v-2h-4.7v6H8.7v-6H4v2l3 1v5z';

export function TetrisPicture(): ReactNode {
  return (
    <svg viewBox="-4 0 208 104" className="h-26">
      <path d="M-3 0v103h206V0" className="fill-none stroke-line-strong stroke-2" />
      {WELL.flatMap((row, y) =>
        [...row].map((cell, x) =>
          cell === '.' ? (
            <circle key={`${x} ${y}`} cx={x * 20 + 10} cy={y * 20 + 10} r="1" className="fill-line-strong" />
          ) : (
            <path
              key={`${x} ${y}`}
              d={SOLDIER}
              transform={`translate(${x * 20} ${y * 20})`}
              fill={SOLDIER_COLOURS[cell]}
            />
          ),
        ),
      )}
    </svg>
  );
}
