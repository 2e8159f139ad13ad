import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, type ReactNode } from 'react';
import { TurnStrip } from '@/components/preset/turn-strip';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { Facts } from './facts';

interface RoomHeaderProps {
  view: DraftView;
  simplified: boolean;
  /** The toolbar. */
  children: ReactNode;
}

export function RoomHeader({ view, simplified, children }: RoomHeaderProps): ReactNode {
  const t = useTranslations('draft');
  const { turns } = view.preset;
  const title = view.preset.name || t('untitled');
  const underWay = view.phase === 'running' || view.phase === 'paused';
  const strip = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Gives the strip's tiles the numbers that the board's slots have, for `linkTurns`.
    strip.current?.querySelectorAll('[role="img"]').forEach((tile, turn) => tile.setAttribute('data-turn', `${turn}`));
    // Keeps the open turn in the middle of a strip that is too long to show whole, without moving the page.
    const frame = strip.current?.getBoundingClientRect();
    const open = strip.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (frame && open)
      strip.current?.scrollBy(open.left - frame.left - frame.width / 2, open.top - frame.top - open.height / 2);
  }, [view.events.length, underWay]);

  return (
    <header className="flex flex-col gap-1.5">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-1">
        <h1 className={simplified ? 'sr-only' : 'min-w-0 font-display text-lg font-bold lg:text-xl'}>
          {view.presetId && !simplified ? (
            // In a new tab, because leaving the page would stop the draft.
            <a href={`/preset/${view.presetId}`} target="_blank" title={t('presetLink')} className="hover:underline">
              {title}
            </a>
          ) : (
            title
          )}
        </h1>
        {!simplified && <Facts view={view} />}
        {children}
      </div>
      <div
        ref={strip}
        role="group"
        aria-label={t('turns')}
        tabIndex={0}
        className={clsx(
          'turn-row max-h-26 overflow-auto',
          simplified ? 'max-w-full self-center rounded-md border bg-panel p-2' : '-m-1 p-1 pb-2',
        )}
      >
        <TurnStrip
          className="max-lg:w-max"
          turns={turns}
          small={turns.length > 28}
          open={underWay ? openTurns(view).map((turn) => turn.index) : []}
          done={view.phase === 'finished' ? [] : view.events.map((event) => event.turn)}
        />
      </div>
    </header>
  );
}
