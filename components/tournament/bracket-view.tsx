import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { bracketParts, partToShow, type BracketColumn } from '@/lib/tournament/bracket-parts';
import { hasPlayoffs, isDouble } from '@/lib/tournament/format';
import type { TournamentView } from '@/lib/tournament/views';
import { ChipLinks } from './chip-links';
import { cardContext, lensQuery, MatchCard, type CardContext, type Lens } from './match-card';
import { useRoundName } from './use-round-name';

/** A tree where there is room for one, and on a phone a list, round by round. `part` counts from one. */
export function BracketView({ view, lens, part }: { view: TournamentView; lens: Lens; part?: number }): ReactNode {
  const t = useTranslations('tournament.bracket');
  const roundName = useRoundName();
  const parts = bracketParts(view);
  const shown = part && parts[part - 1] ? part - 1 : partToShow(parts, lens.followed);
  const columns = parts[shown];
  if (!columns) return null;

  const context = cardContext(view, lens);
  const isPlayed = ({ matches }: BracketColumn): boolean =>
    matches.some(({ status }) => status !== 'bye' && status !== 'unneeded');
  const main = isDouble(view.format) ? 'upper' : hasPlayoffs(view.format) ? 'playoffs' : 'main';
  const trees = [
    {
      name: main,
      columns: columns.filter(
        ({ round }) => round.section === 'upper' || (round.section === 'finals' && round.key !== 'third'),
      ),
    },
    { name: 'lower', columns: columns.filter(({ round }) => round.section === 'lower') },
    { name: 'third', columns: columns.filter(({ round }) => round.key === 'third') },
  ] as const;
  const partChips = parts.map((_, index) => ({
    href: `${lensQuery(lens)}part=${index + 1}`,
    label: index === parts.length - 1 ? t('lastPart') : t('part', { number: index + 1 }),
    current: index === shown,
  }));
  const roundChips = columns.filter(isPlayed).map(({ round }) => ({ href: `#${round.key}`, label: roundName(round) }));
  return (
    <>
      {parts.length > 1 && <ChipLinks label={t('parts')} chips={partChips} />}
      {roundChips.length > 3 && (
        <ChipLinks
          label={t('rounds')}
          chips={roundChips}
          className="-mx-4 flex-nowrap! overflow-x-auto px-4 py-1 whitespace-nowrap sm:hidden"
        />
      )}
      {trees.map(({ name, columns: all }) => {
        const played = all.slice(all.findIndex(isPlayed), all.findLastIndex(isPlayed) + 1);
        return played.length > 0 && <Tree key={name} title={t(name)} columns={played} context={context} />;
      })}
    </>
  );
}

const LINE = 'before:absolute before:border-line-strong/70 max-sm:before:hidden';
const WAY_OUT = {
  level: `${LINE} before:top-1/2 before:right-0 before:w-4 before:border-t`,
  down: `${LINE} before:top-1/2 before:right-0 before:h-1/2 before:w-4 before:rounded-tr-sm before:border-t before:border-r`,
  up: `${LINE} before:right-0 before:bottom-1/2 before:h-1/2 before:w-4 before:rounded-br-sm before:border-r before:border-b`,
};
const WAY_IN =
  'sm:pl-4 after:absolute after:top-1/2 after:left-0 after:w-4 after:border-t after:border-line-strong/70 max-sm:after:hidden';

function Tree({
  title,
  columns,
  context,
}: {
  title: string;
  columns: BracketColumn[];
  context: CardContext;
}): ReactNode {
  const t = useTranslations('tournament');
  const roundName = useRoundName();
  return (
    <section aria-label={title}>
      <h2 className="mb-3 font-display text-xl font-bold">{title}</h2>
      <div className="flex flex-col gap-5 pb-2 sm:flex-row sm:gap-0 sm:overflow-x-auto">
        {columns.map(({ round, matches }, at) => {
          const next = columns[at + 1]?.matches.length;
          return (
            <div
              key={round.key}
              id={round.key}
              className="flex scroll-mt-20 flex-col sm:max-w-md sm:min-w-56 sm:flex-1 sm:basis-0"
            >
              <h3
                className={clsx(
                  'mb-1.5 flex items-baseline justify-between gap-2 border-b border-gold/40 pb-1.5 sm:mr-4',
                  at > 0 && 'sm:ml-4',
                )}
              >
                <span className="eyebrow truncate tracking-wider">{roundName(round)}</span>{' '}
                <span className="shrink-0 text-xs text-muted">
                  {t('bestOfShort', { bestOf: round.rules.bestOf, playAll: `${round.rules.playAll}` })}
                </span>
              </h3>
              <ol className="flex flex-1 flex-col">
                {matches.map((match, index) => (
                  <li
                    key={match.id}
                    className={clsx(
                      'relative flex flex-1 items-center py-1.5 sm:pr-4',
                      at > 0 && WAY_IN,
                      next && WAY_OUT[next === matches.length ? 'level' : index % 2 === 0 ? 'down' : 'up'],
                      match.status === 'bye' && 'max-sm:hidden',
                    )}
                  >
                    <MatchCard match={match} context={context} />
                  </li>
                ))}
              </ol>
            </div>
          );
        })}
      </div>
    </section>
  );
}
