import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import type { DraftView } from '@/lib/draft/view';
import { SIDES } from '@/lib/preset/preset';
import { useCaptainNames } from './use-captain-names';

interface DraftListProps {
  title: string;
  drafts: DraftView[];
  now: number;
}

export function DraftList({ title, drafts, now }: DraftListProps): ReactNode {
  if (drafts.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 className="mb-3 font-display text-xl font-bold">{title}</h2>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {drafts.map((view) => (
          <li key={view.id}>
            <DraftCard view={view} now={now} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function DraftCard({ view, now }: { view: DraftView; now: number }): ReactNode {
  const t = useTranslations('draft');
  const format = useFormatter();
  const names = useCaptainNames(view);
  return (
    <Link
      href={`/draft/${view.id}`}
      prefetch={false}
      className="block rounded-md border bg-panel p-4 shadow-panel hover:border-gold"
    >
      {SIDES.map((side) => (
        <p key={side} className="flex items-center gap-2 font-display font-bold">
          <SideMark side={side} labelled />
          <bdi className="truncate">{names[side]}</bdi>
        </p>
      ))}
      <p className="mt-2 truncate text-sm">{view.preset.name || t('untitled')}</p>
      <p className="mt-1 flex justify-between gap-3 text-xs text-muted">
        <span className={clsx(view.phase === 'running' && 'font-semibold text-success')}>
          {t(`list.phase.${view.phase}`)}
        </span>
        <span>{format.relativeTime(view.startedAt ?? view.createdAt, now)}</span>
      </p>
    </Link>
  );
}
