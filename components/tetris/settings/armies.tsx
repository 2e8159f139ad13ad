import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import { SelectField } from '@/components/ui/fields';
import { type Colour, COLOURS } from '@/lib/scenario/scenario';
import { type Piece, PIECES } from '@/lib/tetris/layout';
import { SOLDIER_KINDS, SOLDIER_NAMES, type SoldierKind } from '@/lib/tetris/looks';
import { drawSoldier, SPRITE } from '../preview/soldier-art';
import type { SettingsForm } from './use-settings-form';

const PORTRAIT_SCALE = 5;

/** A soldier and a colour for each piece. */
export function Armies({ form: { values, change } }: { form: SettingsForm }): ReactNode {
  const t = useTranslations('tetris.armies');
  const colourOf = (piece: Piece): Colour => values[`pieces.${piece}.colour`] as Colour;
  const soldierOf = (piece: Piece): SoldierKind => values[`pieces.${piece}.soldier`] as SoldierKind;

  function paint(piece: Piece, colour: string): void {
    const wearer = PIECES.find((other) => colourOf(other) === colour);
    change({ ...(wearer && { [`pieces.${wearer}.colour`]: colourOf(piece) }), [`pieces.${piece}.colour`]: colour });
  }

  return (
    <div className="col-span-full space-y-2">
      {PIECES.map((piece) => (
        <div key={piece} className="grid grid-cols-[0.75rem_auto_1fr_6.25rem] items-center gap-2">
          <span aria-hidden className="text-center text-sm font-bold">
            {piece}
          </span>
          <Portrait type={SOLDIER_KINDS[soldierOf(piece)].type} colour={colourOf(piece)} />
          <SelectField
            hideLabel
            label={t('soldier', { piece })}
            value={soldierOf(piece)}
            onChange={(event) => change({ [`pieces.${piece}.soldier`]: event.target.value })}
          >
            {SOLDIER_NAMES.map((kind) => (
              <option key={kind} value={kind}>
                {t(`soldiers.${kind}`)}
              </option>
            ))}
          </SelectField>
          <SelectField
            hideLabel
            label={t('colour', { piece })}
            value={colourOf(piece)}
            onChange={(event) => paint(piece, event.target.value)}
          >
            {COLOURS.map((colour) => (
              <option key={colour} value={colour}>
                {t(`colours.${colour}`)}
              </option>
            ))}
          </SelectField>
        </div>
      ))}
      <p className="text-xs text-muted">{t('hint')}</p>
    </div>
  );
}

function Portrait({ type, colour }: { type: number; colour: Colour }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.reset();
    pen.scale(PORTRAIT_SCALE, PORTRAIT_SCALE);
    drawSoldier(pen, { type, colour, kind: 'soldier', facing: 'front' });
  }, [type, colour]);
  const [width, height] = [SPRITE.width * PORTRAIT_SCALE, SPRITE.height * PORTRAIT_SCALE];
  return <canvas ref={canvas} aria-hidden width={width} height={height} className="w-9 rounded-sm bg-[#17130d]" />;
}
