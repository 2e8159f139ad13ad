import { ChevronFirst, ChevronLast, Pause, Play, StepBack, StepForward, type LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';
import { Button } from '@/components/ui/button';
import { gapAfter } from '@/lib/draft/replay-pace';
import { rewind } from '@/lib/draft/rewind';
import type { DraftView } from '@/lib/draft/view';

interface ReplayControlsProps {
  view: DraftView;
  /** Given an earlier moment to show, or nothing for the end. */
  onShow: (moment: DraftView | undefined) => void;
}

export function ReplayControls({ view, onShow }: ReplayControlsProps): ReactNode {
  const t = useTranslations('draft.replay');
  const hydrated = useHydrated();
  const last = view.events.length;
  const [{ count, playing }, setState] = useState({ count: last, playing: false });

  function goTo(wanted: number, play = false): void {
    const next = Math.max(0, Math.min(last, wanted));
    setState({ count: next, playing: play && next < last });
    onShow(next < last ? rewind(view, next) : undefined);
  }

  const advance = useEffectEvent(() => goTo(count + 1, true));
  const gap = gapAfter(view, count);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => advance(), gap);
    return () => clearTimeout(timer);
  }, [playing, count, gap]);

  const jump = (label: string, Icon: LucideIcon, to: number, spent: boolean): ReactNode => (
    <Button variant="ghost" size="icon" aria-label={label} title={label} aria-disabled={spent} onClick={() => goTo(to)}>
      <Icon aria-hidden />
    </Button>
  );

  return (
    <div
      id="replay-controls"
      role="group"
      aria-label={t('label')}
      className="flex shrink-0 flex-wrap items-center justify-center gap-x-1 rounded-md border bg-panel px-2 py-1 shadow-panel in-data-simplified:order-last in-data-simplified:opacity-0 focus-within:opacity-100! hover:opacity-100!"
    >
      {jump(t('restart'), ChevronFirst, 0, count === 0)}
      {jump(t('back'), StepBack, count - 1, count === 0)}
      <Button
        variant="primary"
        size="sm"
        onClick={() => goTo(count === last ? 0 : count, !playing)}
        className="min-w-24"
      >
        {playing ? <Pause aria-hidden /> : <Play aria-hidden />}
        {t(playing ? 'pause' : count === last ? 'label' : 'play')}
      </Button>
      {jump(t('step'), StepForward, count + 1, count === last)}
      {jump(t('end'), ChevronLast, last, count === last)}
      <input
        type="range"
        aria-label={t('position')}
        aria-valuetext={t('count', { count, last })}
        min={0}
        max={last}
        disabled={!hydrated}
        value={count}
        onChange={({ target }) => goTo(target.valueAsNumber)}
        className="mx-2 h-8 min-w-40 flex-1"
      />
      <span aria-hidden className="min-w-14 pr-1 text-right text-xs text-muted tabular-nums">
        {t('count', { count, last })}
      </span>
    </div>
  );
}
