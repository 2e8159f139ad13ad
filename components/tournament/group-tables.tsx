import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { groupLetter, hasPlayoffs } from '@/lib/tournament/format';
import type { Standing } from '@/lib/tournament/standings';
import type { GroupView, TournamentView } from '@/lib/tournament/views';
import { ChipLinks } from './chip-links';
import { cardContext, lensQuery, MatchCard, type CardContext, type Lens } from './match-card';
import { useRoundName } from './use-round-name';

/** Above this many matches, one group is shown at a time, and of a group that large, one round. */
const MATCHES_AT_ONCE = 64;

interface GroupTablesProps {
  view: TournamentView;
  lens: Lens;
  group?: number;
  round?: number;
}

export function GroupTables({ view, lens, group, round }: GroupTablesProps): ReactNode {
  const t = useTranslations('tournament.groups');
  if (view.groups.length === 0) return null;
  const paged = view.matches.filter((match) => match.group !== null).length > MATCHES_AT_ONCE;
  const own = view.groups.find(({ standings }) => standings.some(({ entrantId }) => entrantId === lens.followed));
  const chosen = view.groups.find(({ number }) => number === group) ?? own ?? view.groups[0];
  const chips = view.groups.map(({ number }) => ({
    href: `${lensQuery(lens)}group=${number}`,
    label: groupLetter(number),
    current: number === chosen?.number,
  }));
  const context = cardContext(view, lens);
  return (
    <>
      {paged && chips.length > 1 && <ChipLinks label={t('label')} chips={chips} />}
      {view.groups
        .filter((candidate) => !paged || candidate === chosen)
        .map((shown) => (
          <Group key={shown.number} view={view} group={shown} round={round} context={context} />
        ))}
    </>
  );
}

function Group({
  view,
  group,
  round,
  context,
}: {
  view: TournamentView;
  group: GroupView;
  round?: number;
  context: CardContext;
}): ReactNode {
  const t = useTranslations('tournament.groups');
  const roundName = useRoundName();
  const matches = view.matches.filter((match) => match.group === group.number);
  const rounds = view.rounds.filter(({ key }) => matches.some((match) => match.round === key));
  const dueKey = matches.find(({ status }) => status !== 'finished')?.round;
  const chosen =
    rounds.find(({ number }) => number === round) ?? rounds.find(({ key }) => key === dueKey) ?? rounds.at(-1);
  const paged = matches.length > MATCHES_AT_ONCE;
  const chips = rounds.map(({ number }) => ({
    href: `${lensQuery(context)}group=${group.number}&round=${number}`,
    label: `${number}`,
    current: number === chosen?.number,
  }));
  const advance = hasPlayoffs(view.format) ? view.format.advance : 0;
  return (
    <Panel
      title={advance ? t('title', { group: groupLetter(group.number) }) : t('league')}
      description={advance > 0 && t('advance', { count: advance })}
    >
      <div className="grid items-start gap-6 lg:grid-cols-[26rem_1fr]">
        <Table standings={group.standings} advance={context.hidden ? 0 : advance} context={context} />
        <div className="grid min-w-0 grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-4">
          {paged && <ChipLinks label={t('rounds')} chips={chips} className="col-span-full" />}
          {rounds
            .filter((candidate) => !paged || candidate === chosen)
            .map((shown) => (
              <div
                key={shown.key}
                className={clsx('grid content-start gap-2', paged && 'col-span-full grid-cols-subgrid')}
              >
                <h3 className="eyebrow col-span-full">{roundName(shown)}</h3>
                {matches
                  .filter((match) => match.round === shown.key)
                  .map((match) => (
                    <MatchCard key={match.id} match={match} context={context} />
                  ))}
              </div>
            ))}
        </div>
      </div>
    </Panel>
  );
}

function Table({
  standings,
  advance,
  context,
}: {
  standings: Standing[];
  advance: number;
  context: CardContext;
}): ReactNode {
  const t = useTranslations('tournament.groups');
  return (
    <table className="w-full table-fixed text-sm tabular-nums">
      <thead className="text-xs text-muted">
        <tr className="*:pb-2 *:font-semibold">
          <th className="w-14">{t('place')}</th>
          <th className="text-left">{t('entrant')}</th>
          <th className="w-16">{t('matches')}</th>
          <th className="w-16">{t('games')}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ entrantId, played, wins, gamesWon, gamesLost, tieBreak }, index) => {
          const entrant = context.entrants.get(entrantId);
          return (
            <tr
              key={entrantId}
              className={clsx('border-t text-center *:py-2', entrantId === context.followed && 'bg-gold/12')}
            >
              <td>
                <span
                  className={clsx(
                    'inline-grid size-6 place-items-center rounded-sm font-bold',
                    index < advance && 'bg-gilt text-on-gilt',
                  )}
                >
                  {context.hidden ? '' : index + 1}
                </span>
              </td>
              <th scope="row" className="text-left font-semibold">
                {entrant?.name}
                <span className="block text-xs font-normal text-muted">
                  {entrant?.withdrawn ? t('withdrew') : tieBreak && played > 0 && t('tieBreak', { tieBreak })}
                </span>
              </th>
              <td>{t('record', { won: wins, lost: played - wins })}</td>
              <td>{t('record', { won: gamesWon, lost: gamesLost })}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
