import { Eye } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Panel } from '@/components/ui/panel';
import { NO_SPOILERS } from '@/lib/tournament/spoilers';
import type { MatchView } from '@/lib/tournament/views';
import { GameLine } from './game-line';
import { useSideNames } from './use-side-names';

/** `shown` is how many games a viewer who avoids spoilers has asked for, and null for everyone else. */
export function GameList({ view, shown }: { view: MatchView; shown: number | null }): ReactNode {
  const t = useTranslations('match.games');
  const names = useSideNames(view);
  const { games, outcome, status } = view;
  const number = games.length + 1;
  const hasMore = shown !== null && shown <= games.length && !outcome;
  const isAwaited = shown !== null && !hasMore && !outcome;
  return (
    <Panel title={t('title')}>
      <div className="grid gap-2">
        <ol className="grid gap-2 empty:hidden">
          {games.map((game, index) => (
            <li key={index}>
              <GameLine number={index + 1} game={game} names={names} />
            </li>
          ))}
        </ol>
        {hasMore && (
          <ButtonLink
            href={`?${NO_SPOILERS}&games=${number}`}
            prefetch={false}
            scroll={false}
            className="border-dashed py-4"
          >
            <Eye aria-hidden />
            {t('reveal', { number })}
          </ButtonLink>
        )}
        {!hasMore && (status !== 'finished' || view.ruling) && (
          <p className="rounded-sm border border-dashed px-4 py-4 text-center text-sm text-muted">
            {t('next', { status: isAwaited ? 'playing' : status, number })}
          </p>
        )}
      </div>
    </Panel>
  );
}
