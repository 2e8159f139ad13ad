import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import type { NextMatch } from '@/lib/tournament/views';
import { LocalTime } from './local-time';
import { StatusBadge } from './status-badge';
import { useRoundName } from './use-round-name';

/** `named` adds each tournament's name. */
export function NextMatches({ matches, named }: { matches: NextMatch[]; named?: boolean }): ReactNode {
  const t = useTranslations('tournament.next');
  const length = useTranslations('tournament');
  const roundName = useRoundName();
  if (matches.length === 0) return null;
  return (
    <section
      aria-label={t('title', { count: matches.length })}
      className="rounded-md border border-l-4 border-l-gold bg-panel px-4 pt-4 shadow-panel sm:px-6"
    >
      <h2 className="eyebrow">{t('title', { count: matches.length })}</h2>
      <ul className="divide-y">
        {matches.map(({ id, opponent, tournament, round, group, bestOf, playAll, status, startsAt }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-3 pt-2 pb-4">
            <div className="min-w-0">
              <p className="font-display text-xl font-bold">
                {opponent ? t('against', { opponent }) : t('againstUnknown')}
              </p>
              <p className="mt-1 flex flex-wrap gap-x-4 text-sm text-muted">
                {named && tournament.name && <span>{tournament.name}</span>}
                {!tournament.standalone && <span>{roundName(round, group)}</span>}
                <span>{length('bestOf', { bestOf, playAll: `${playAll}` })}</span>
                <span className="font-semibold text-ink">
                  {startsAt === null ? t('noTime') : <LocalTime time={startsAt} />}
                </span>
                <StatusBadge status={status} />
              </p>
            </div>
            <ButtonLink href={`/match/${id}`} prefetch={false} variant={status === 'pending' ? 'secondary' : 'primary'}>
              {t('open')}
            </ButtonLink>
          </li>
        ))}
      </ul>
    </section>
  );
}
