import { clsx } from 'clsx';
import { ArrowLeftRight, Dices, EyeOff, Link2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import { isChoiceAction, type Party, type Turn } from '@/lib/preset/preset';
import { turnRuns } from '@/lib/preset/turn-runs';
import { ACTION_LOOK } from './action-look';
import { turnSentence } from './turn-sentence';

interface TurnStripProps {
  turns: readonly Turn[];
  /** The indexes of the turns that can be taken now. */
  open?: readonly number[];
  /** The indexes of the turns that are over. */
  done?: readonly number[];
  /** Icons in place of words, as on a phone. */
  small?: boolean;
  className?: string;
}

const SIDE_LOOK: Record<Party, string> = {
  host: 'border-t-host bg-host/10',
  guest: 'border-t-guest bg-guest/10',
  none: 'border-t-neutral bg-neutral/10',
};

/** Every turn of a preset as a row of small tiles, which wraps. The two turns of a pair are chained together. */
export function TurnStrip({ turns, open = [], done = [], small, className }: TurnStripProps): ReactNode {
  const t = useTranslations('rules');

  function tile(index: number): ReactNode {
    const turn = turns[index];
    if (!turn) return null;
    const state = open.includes(index) ? 'open' : done.includes(index) ? 'done' : 'waiting';
    const label = t('strip.turn', { number: index + 1, sentence: turnSentence(t, turns, index), state });
    return <TurnTile key={index} turn={turn} label={label} state={state} small={small} />;
  }

  return (
    <ol aria-label={t('strip.label')} className={clsx('flex flex-wrap gap-x-1 gap-y-2', className)}>
      {turnRuns(turns).map((run) => (
        <li key={run[0]} className="relative flex gap-px">
          {run.map(tile)}
          {run.length > 1 && (
            <Link2
              aria-hidden
              className="absolute -bottom-1.5 left-1/2 h-3 w-4 -translate-x-1/2 rounded-full bg-ink text-page"
            />
          )}
        </li>
      ))}
    </ol>
  );
}

interface TurnTileProps {
  turn: Turn;
  label: string;
  state: 'waiting' | 'open' | 'done';
  small?: boolean;
}

function TurnTile({ turn, label, state, small }: TurnTileProps): ReactNode {
  const t = useTranslations('rules');
  const { action, owner, executor, hidden } = turn;
  const { Icon, colour } = ACTION_LOOK[action];
  const choice = isChoiceAction(action);
  const word =
    choice || action === 'pause'
      ? t(`action.${action}`)
      : t(action === 'reset-limits' ? 'strip.reset' : 'strip.reveal');
  return (
    <span
      role="img"
      aria-label={label}
      aria-current={state === 'open' ? 'step' : undefined}
      title={label}
      className={clsx(
        'flex h-10 min-w-7 flex-col items-center justify-center gap-0.5 rounded-xs border-t-2 px-0.5 text-[11px]/3 font-semibold',
        !small && 'sm:min-w-11 sm:px-1',
        state === 'done' ? 'border-t-line-strong grayscale' : SIDE_LOOK[owner],
        state === 'open' && 'outline-2 outline-gold',
      )}
    >
      <span className="flex h-3 items-center gap-0.5 [&>svg]:size-3">
        {choice ? <SideMark side={owner} /> : <Icon className={clsx('hidden', !small && 'sm:block', colour)} />}
        {choice && executor === 'none' && <Dices />}
        {executor !== 'none' && executor !== owner && <ArrowLeftRight />}
        {hidden && <EyeOff />}
      </span>
      <Icon className={clsx('size-3.5', !small && 'sm:hidden', colour)} strokeWidth={2.5} />
      {!small && <span className={clsx('hidden sm:block', colour)}>{word}</span>}
    </span>
  );
}

/** Explains the marks that these turns use. */
export function TurnLegend({ turns }: { turns: readonly Turn[] }): ReactNode {
  const t = useTranslations('rules');
  const choices = turns.filter(({ action }) => isChoiceAction(action));
  const marks: [ReactNode, string, (turn: Turn) => boolean][] = [
    [<SideMark key="" side="host" />, t('party.host'), ({ owner }) => owner === 'host'],
    [<SideMark key="" side="guest" />, t('party.guest'), ({ owner }) => owner === 'guest'],
    [<SideMark key="" side="none" />, t('strip.server'), ({ owner }) => owner === 'none'],
    [<EyeOff key="" />, t('strip.hidden'), ({ hidden }) => hidden],
    [<Link2 key="" />, t('strip.parallel'), ({ parallel }) => parallel],
    [<Dices key="" />, t('strip.drawn'), ({ executor }) => executor === 'none'],
    [
      <ArrowLeftRight key="" />,
      t('strip.asOpponent'),
      ({ owner, executor }) => executor !== 'none' && executor !== owner,
    ],
  ];
  return (
    <p aria-hidden className="mt-4 flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
      {marks
        .filter(([, , used]) => choices.some(used))
        .map(([mark, label]) => (
          <span key={label} className="flex items-center gap-1.5 [&>svg]:size-3.5">
            {mark}
            {label}
          </span>
        ))}
    </p>
  );
}
