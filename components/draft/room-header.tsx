import { Link2, Lock } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useEffect, useRef, type ReactNode } from 'react';
import { TurnStrip } from '@/components/preset/turn-strip';
import { openTurns } from '@/lib/draft/turn-order';
import type { DraftView } from '@/lib/draft/view';
import { useCaptainNames } from './use-captain-names';

export function RoomHeader({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft');
  const names = useCaptainNames(view);
  const { turns } = view.preset;
  const title = view.preset.name || t('untitled');
  const underWay = view.phase === 'running' || view.phase === 'paused';
  const strip = useRef<HTMLDivElement>(null);

  // Keeps the open turn in the middle of a strip that is too long to show whole, without moving the page.
  useEffect(() => {
    const frame = strip.current?.getBoundingClientRect();
    const open = strip.current?.querySelector('[aria-current]')?.getBoundingClientRect();
    if (frame && open)
      strip.current?.scrollBy(open.left - frame.left - frame.width / 2, open.top - frame.top - open.height / 2);
  }, [view.events.length, underWay]);

  return (
    <header className="flex flex-col gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-1">
        <h1 className="min-w-0 font-display text-lg font-bold lg:text-xl">
          {view.presetId ? (
            // In a new tab, because leaving the page would stop the draft.
            <Link
              href={`/preset/${view.presetId}`}
              target="_blank"
              prefetch={false}
              title={t('presetLink')}
              className="hover:underline"
            >
              {title}
            </Link>
          ) : (
            title
          )}
        </h1>
        <p className="flex items-center gap-4 text-sm text-muted">
          {underWay && <span>{t('status.progress', { turn: view.events.length + 1, turns: turns.length })}</span>}
          <a href={`/draft/${view.id}`} target="_blank" className="link inline-flex items-center gap-1.5">
            {view.private ? <Lock aria-hidden className="size-4" /> : <Link2 aria-hidden className="size-4" />}
            {view.private ? t('privateLink') : t('audienceLink', { id: view.id })}
          </a>
        </p>
      </div>
      <div
        ref={strip}
        role="group"
        aria-label={t('turns')}
        tabIndex={0}
        className="-m-1 max-h-26 overflow-auto p-1 pb-2"
      >
        <TurnStrip
          className="max-lg:w-max"
          turns={turns}
          names={names}
          small={turns.length > 28}
          open={underWay ? openTurns(view).map((turn) => turn.index) : []}
          done={view.phase === 'finished' ? [] : view.events.map((event) => event.turn)}
        />
      </div>
    </header>
  );
}
