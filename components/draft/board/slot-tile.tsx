import { clsx } from 'clsx';
import { ArrowLeftRight, Dices, EyeOff, Gavel, Minus, TimerOff, type LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import type { Facing } from '@/lib/art/icon-style';
import type { Slot } from '@/lib/draft/board';
import { chosenOption } from '@/lib/draft/legality';
import type { DraftView } from '@/lib/draft/view';
import { CasterMark } from './caster-mark';

const OPEN_LOOK = {
  pick: 'border-pick bg-pick/10 text-pick',
  ban: 'border-ban bg-ban/10 text-ban',
  snipe: 'border-snipe bg-snipe/10 text-snipe',
  steal: 'border-steal bg-steal/10 text-steal',
};

export function SlotTile({ slot, view, facing }: { slot: Slot; view: DraftView; facing?: Facing }): ReactNode {
  const t = useTranslations('draft.slots');
  const optionLabel = useOptionLabel();
  const { turn, event, open, lostTo } = slot;
  const option = event?.type === 'choice' ? chosenOption(view.preset, event.option) : undefined;
  const timedOut = event?.type === 'choice' && event.method === 'timeout';
  const blank = t(event?.type === 'masked' ? 'masked' : timedOut ? 'lost' : 'skipped');
  const label = option ? optionLabel(option) : event ? blank : t('empty', { turn: turn.index + 1 });
  const gained = turn.action === 'pick' || turn.action === 'steal';
  const struck = !gained || lostTo !== null;
  const ribbon = lostTo ? t(lostTo === 'snipe' ? 'sniped' : 'stolen') : turn.action === 'steal' && t('steal');

  return (
    <li
      data-turn={turn.index}
      title={label}
      className={clsx(
        'relative flex min-w-0 flex-col items-center rounded-sm border pt-1 pb-[calc(var(--art)/16)]',
        open && OPEN_LOOK[turn.action],
        !open && (event ? 'border-line bg-raised' : 'border-dashed border-line-strong/50 text-muted'),
      )}
    >
      <div className="relative grid size-(--art) place-items-center">
        {option && (
          <OptionArt
            option={option}
            facing={facing}
            className={clsx('size-full animate-land', struck && 'opacity-60 grayscale-75')}
          />
        )}
        {option && struck && (
          <span
            aria-hidden
            className={clsx('absolute h-0.5 w-[120%] -rotate-45', turn.action === 'ban' ? 'bg-ban' : 'bg-snipe')}
          />
        )}
        {event?.type === 'masked' && <EyeOff aria-hidden className="size-3/5 text-gold" />}
        {event?.type === 'choice' && !option && <Minus aria-hidden className="size-3/5 text-muted" />}
        {open && <span aria-hidden className="size-2.5 rotate-45 animate-pulse bg-current" />}
      </div>
      <span className="w-full truncate text-center text-[length:clamp(0.6875rem,var(--art)/4.2,0.875rem)]/4 font-medium tracking-tighter">
        {label}
      </span>
      {ribbon && (
        <span
          className={clsx(
            'absolute -top-1.5 left-1/2 -translate-x-1/2 rounded-xs px-1 text-[0.625rem]/3.5 font-bold text-on-fill uppercase',
            lostTo === 'snipe' ? 'bg-snipe' : 'bg-steal',
          )}
        >
          {ribbon}
        </span>
      )}
      {option && gained && (view.viewer === 'spectator' || view.endedAt !== null) && (
        <CasterMark name={`${view.id}:${turn.index}:${option.id}`} label={label} />
      )}
      <span className="absolute top-1 right-0.5 flex flex-col gap-0.5 text-gold">
        {marksOf(slot).map(([mark, Icon]) => (
          <span key={mark} role="img" aria-label={t(mark)} title={t(mark)}>
            <Icon aria-hidden className="size-3" />
          </span>
        ))}
      </span>
    </li>
  );
}

type Mark = ['secret' | 'random' | 'timeout' | 'byOpponent' | 'byReferee', LucideIcon];

function marksOf({ turn, event }: Slot): Mark[] {
  const marks: Mark[] = [];
  if (turn.executor !== turn.owner && turn.executor !== 'none' && turn.owner !== 'none')
    marks.push(['byOpponent', ArrowLeftRight]);
  if (event?.type !== 'choice') return marks;
  if (event.hidden) marks.push(['secret', EyeOff]);
  if (event.byReferee) marks.push(['byReferee', Gavel]);
  if (event.method === 'timeout') marks.push(['timeout', TimerOff]);
  if (event.method === 'random' || (event.method === 'server' && turn.executor === 'none'))
    marks.push(['random', Dices]);
  return marks;
}
