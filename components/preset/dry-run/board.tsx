import { clsx } from 'clsx';
import { EyeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { SideMark } from '@/components/ui/side-mark';
import { slotsOf, type Slot } from '@/lib/draft/board';
import { findOption } from '@/lib/draft/legality';
import type { DraftView } from '@/lib/draft/view';
import type { Preset } from '@/lib/preset/preset';
import { ACTION_LOOK } from '../action-look';

const SIDE_LOOK = { host: 'border-t-host', guest: 'border-t-guest', none: 'col-span-full border-t-neutral' };

/** Each side's choices as this viewer knows them. Every turn has its place from the start, so nothing moves. */
export function Board({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('dryRun.board');
  return (
    <div className="grid grid-cols-2 gap-2">
      {(['host', 'guest', 'none'] as const).map((side) => {
        const slots = slotsOf(view, side);
        if (side === 'none' && slots.length === 0) return null;
        return (
          <div key={side} className={clsx('min-w-0 rounded-xs border-t-2 bg-sunken p-1.5', SIDE_LOOK[side])}>
            <p aria-hidden className="mb-1 px-1 font-display text-sm font-bold tracking-wide">
              <SideMark side={side} /> {t('side', { side })}
            </p>
            <ul
              aria-label={t('side', { side })}
              className="grid grid-cols-[repeat(auto-fill,minmax(min(7.5rem,100%),1fr))] gap-0.5"
            >
              {slots.map((slot) => (
                <SlotChip key={slot.turn.index} slot={slot} preset={view.preset} />
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}

function SlotChip({ slot: { turn, event, open, lostTo }, preset }: { slot: Slot; preset: Preset }): ReactNode {
  const t = useTranslations('dryRun.board');
  const actionName = useTranslations('rules.action');
  const optionLabel = useOptionLabel();
  const { Icon, colour } = ACTION_LOOK[turn.action];
  const option = event?.type === 'choice' ? findOption(preset, event.option) : undefined;
  const blank = event ? t(event.type === 'masked' ? 'masked' : 'skipped') : t('empty', { turn: turn.index + 1 });
  const label = option ? optionLabel(option) : blank;
  const Loss = lostTo && ACTION_LOOK[lostTo].Icon;

  return (
    <li
      title={label}
      className={clsx(
        'flex h-6 items-center gap-1 rounded-xs border px-1 text-xs',
        open ? 'border-gold bg-gold/10' : 'border-transparent',
        event && 'bg-raised',
        option ? 'font-medium' : 'text-muted',
      )}
    >
      <Icon role="img" aria-label={actionName(turn.action)} className={clsx('size-3.5 shrink-0', colour)} />
      {option && <OptionArt option={option} className="size-4.5 shrink-0" />}
      <span className={clsx('grow truncate', lostTo && 'text-muted line-through')}>{label}</span>
      {Loss && (
        <Loss
          role="img"
          aria-label={t('lost', { how: lostTo })}
          className={clsx('size-3.5 shrink-0', ACTION_LOOK[lostTo].colour)}
        />
      )}
      {event?.type === 'masked' && <EyeOff aria-hidden className="size-3.5 shrink-0" />}
      {event?.type === 'choice' && event.hidden && (
        <EyeOff role="img" aria-label={t('secret')} className="size-3.5 shrink-0 text-gold" />
      )}
    </li>
  );
}
