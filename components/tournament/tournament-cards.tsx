import { Swords, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import type { TournamentCard } from '@/lib/tournament/views';
import { StatusBadge } from './status-badge';

/** They name no winner, so that the list spoils nothing. */
export function TournamentCards({ cards }: { cards: TournamentCard[] }): ReactNode {
  const t = useTranslations();
  return (
    <ul className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {cards.map(({ id, name, status, signUpsOpen, format, entrantCount, match }) => (
        <li key={id} className="min-w-0">
          <Link
            href={match ? `/match/${match.id}` : `/tournament/${id}`}
            prefetch={false}
            className="flex h-full gap-4 rounded-md border bg-panel px-5 pb-5 shadow-panel hover:border-gold"
          >
            <span
              aria-hidden
              className="grid h-18 w-11 shrink-0 place-items-center bg-gilt pb-2 text-on-gilt [clip-path:polygon(0_0,100%_0,100%_100%,50%_80%,0_100%)]"
            >
              {match ? <Swords className="size-5" /> : <Trophy className="size-5" />}
            </span>
            <div className="min-w-0 pt-4">
              <p className="eyebrow">
                {match ? (
                  <StatusBadge status={match.status} />
                ) : (
                  t('tournament.status', { status: signUpsOpen ? 'signUps' : status })
                )}
              </p>
              <h2 className="mt-1 font-display text-lg font-bold">{match ? t('match.versus', match.names) : name}</h2>
              <p className="mt-1 text-sm text-muted">
                {match
                  ? name
                  : t('tournament.cardSummary', {
                      format: t(`tournament.formats.${format.kind}`),
                      count: entrantCount,
                    })}
              </p>
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
