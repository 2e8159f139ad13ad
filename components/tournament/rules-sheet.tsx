import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { profileHref } from '@/lib/account/profile-href';
import { hasPlayoffs, isDouble } from '@/lib/tournament/format';
import { TIE_BREAKS } from '@/lib/tournament/standings';
import type { TournamentView } from '@/lib/tournament/views';
import { LocalTime } from './local-time';
import { RulesLine } from './rules-line';
import { useRoundName } from './use-round-name';

export function RulesSheet({ view }: { view: TournamentView }): ReactNode {
  const t = useTranslations('tournament');
  const roundName = useRoundName();
  const { format } = view;
  const isLeague = format.kind === 'league';
  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <div className="grid min-w-0 gap-6">
        {view.description && (
          <Panel title={t('sheet.about')}>
            <p className="whitespace-pre-line">{view.description}</p>
          </Panel>
        )}
        <Panel title={t('sheet.rounds')}>
          <dl className="divide-y">
            {view.rounds.map((round) => (
              <div key={round.key} className="py-2.5">
                <dt className="flex flex-wrap justify-between gap-x-4 font-semibold">
                  {roundName(round)}
                  <span className="text-sm font-normal">
                    {round.startsAt !== null && <LocalTime time={round.startsAt} />}
                  </span>
                </dt>
                <dd>
                  <RulesLine rules={round.rules} linked />
                </dd>
              </div>
            ))}
          </dl>
        </Panel>
      </div>
      <div className="grid min-w-0 gap-6">
        <Panel title={t(`formats.${format.kind}`)}>
          <ul className="list-disc space-y-2 pl-5 text-sm marker:text-gold">
            {hasPlayoffs(format) && (
              <li>{t('sheet.groups', { groups: format.groupCount, advance: format.advance })}</li>
            )}
            {isLeague ? <li>{t('sheet.league')}</li> : <li>{t(isDouble(format) ? 'sheet.double' : 'sheet.single')}</li>}
            {isDouble(format) && <li>{t(format.finalReset ? 'sheet.reset' : 'sheet.noReset')}</li>}
            <li>{t(`hostRules.${view.hostRule}`)}</li>
            <li>{t('sheet.results')}</li>
            <li>{t('sheet.forfeits')}</li>
          </ul>
        </Panel>
        {(isLeague || hasPlayoffs(format)) && (
          <Panel title={t('sheet.tieBreaks')} description={t('sheet.tieBreaksIntro')}>
            <ol className="list-decimal space-y-1 pl-5 text-sm marker:font-bold marker:text-gold">
              {TIE_BREAKS.map((tieBreak) => (
                <li key={tieBreak}>{t(`sheet.tieBreak.${tieBreak}`)}</li>
              ))}
            </ol>
            <p className="mt-3 text-sm text-muted">{t('sheet.tieBreaksNote')}</p>
          </Panel>
        )}
        <Panel title={t('staff.title')}>
          <ul className="space-y-1.5 text-sm">
            {view.staff.map(({ userId, name, role }) => (
              <li key={userId} className="flex justify-between gap-4">
                <Link href={profileHref({ name })} prefetch={false} className="link min-w-0">
                  {name}
                </Link>
                <span className="text-muted">{t(`roles.${role}`)}</span>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </div>
  );
}
