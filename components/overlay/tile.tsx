import { Dices, Eye, EyeOff, Minus, Shield, TimerOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { ACTION_LOOK } from '@/components/preset/action-look';
import type { Tile } from '@/lib/overlay/boards';
import type { Slot } from '@/lib/tournament/slot';

const BLANKS = { hidden: EyeOff, skipped: Minus };
const HOW = { revealed: Eye, random: Dices, timeout: TimerOff };

interface TilesProps {
  tiles: Tile[];
  /** Cards, or the smaller chips. */
  form: 'picks' | 'bans';
  place: 'left' | 'centre' | 'right';
  label: string;
  left: Slot;
}

export function Tiles({ tiles, form, place, label, left }: TilesProps): ReactNode {
  if (tiles.length === 0) return null;
  return (
    <ul aria-label={label} className={`tc-${form}`} data-place={place}>
      {tiles.map((tile, index) => (
        // A new state makes a new element, which plays the entrance once.
        <TileView key={`${index} ${tile.state} ${tile.option?.id}`} tile={tile} left={left} />
      ))}
    </ul>
  );
}

function TileView({ tile, left }: { tile: Tile; left: Slot }): ReactNode {
  const t = useTranslations('overlay.tile');
  const optionLabel = useOptionLabel();
  const { action, state, option, lostTo, how, mark } = tile;
  const label = option ? optionLabel(option) : t(state === 'hidden' || state === 'skipped' ? state : action);
  const Blank =
    state === 'hidden' || state === 'skipped' ? BLANKS[state] : action === 'pick' ? Shield : ACTION_LOOK[action].Icon;
  const How = how && HOW[how];
  const fate = lostTo ? (lostTo === 'snipe' ? 'sniped' : 'stolen') : mark?.result;
  const ribbon = fate ?? (action === 'steal' && state !== 'empty' && state !== 'open' ? action : null);
  const letters = Math.max(...label.split(/\s/).map((word) => word.length), label.length / 1.7);

  return (
    <li
      className="tc-tile"
      data-action={action}
      data-state={state}
      data-fate={fate}
      data-winner={mark?.winner ? (mark.winner === left ? 'left' : 'right') : undefined}
    >
      <span className="tc-art">{option ? <OptionArt option={option} /> : <Blank aria-hidden />}</span>
      <span className="tc-label" style={{ '--letters': letters } as CSSProperties}>
        {label}
      </span>
      {option && action === 'snipe' && <span className="tc-tag">{t('snipe')}</span>}
      {How && <How role="img" aria-hidden={false} aria-label={t(how)} className="tc-how" />}
      {ribbon && (
        <span key={ribbon} className="tc-ribbon" data-ribbon={ribbon}>
          {mark?.game && <b>{t('game', { number: mark.game })}</b>} {t(ribbon)}
        </span>
      )}
    </li>
  );
}
