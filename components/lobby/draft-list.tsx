import { clsx } from 'clsx';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import type { DraftSummary } from '@/lib/draft/summary';
import { SIDES } from '@/lib/preset/preset';

interface DraftListProps {
  title: string;
  drafts: DraftSummary[];
  now: number;
  /** Shown in place of an empty list, which is otherwise left out. */
  empty?: ReactNode;
}

export function DraftList({ title, drafts, now, empty }: DraftListProps): ReactNode {
  if (drafts.length === 0 && !empty) return null;
  return (
    <section aria-label={title}>
      <h2 className="mb-3 font-display text-xl font-bold">{title}</h2>
      {drafts.length === 0 ? (
        empty
      ) : (
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {drafts.map((draft) => (
            <li key={draft.id}>
              <DraftCard draft={draft} now={now} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function DraftCard({ draft, now }: { draft: DraftSummary; now: number }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { id, names, title, occasion, phase, turnsTaken, turns } = draft;
  const underWay = phase === 'running' || phase === 'paused';
  return (
    <Link
      href={`/draft/${id}`}
      prefetch={false}
      className="relative flex h-full flex-col overflow-hidden rounded-md border bg-panel p-4 shadow-panel hover:border-gold"
    >
      {occasion && <p className="eyebrow mb-1.5 truncate">{occasion}</p>}
      {SIDES.map((side) => (
        <p key={side} className="flex items-center gap-2 font-display font-bold">
          <SideMark side={side} labelled />
          <bdi className="truncate">{names[side] || t(`common.side.${side}`)}</bdi>
        </p>
      ))}
      <p className="mt-auto truncate pt-2 text-sm">{title || t('lobby.untitled')}</p>
      <p className="mt-1 flex justify-between gap-3 text-xs text-muted">
        <span className={clsx(phase === 'running' && 'font-semibold text-success')}>
          {t(`lobby.phase.${phase}`, { turn: turnsTaken + 1, turns })}
        </span>
        <span>{format.relativeTime(Math.min(now, draft.endedAt ?? draft.startedAt ?? draft.createdAt), now)}</span>
      </p>
      {underWay && (
        <span
          aria-hidden
          className="absolute bottom-0 left-0 h-0.5 bg-gold transition-[width]"
          style={{ width: `${(100 * turnsTaken) / turns}%` }}
        />
      )}
    </Link>
  );
}
