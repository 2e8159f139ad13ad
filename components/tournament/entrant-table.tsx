'use client';

import { Dices, Download, Link2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { may, mayMakeLinks, type Access } from '@/lib/tournament/roles';
import type { CaptainLink } from '@/lib/tournament/tournament-commands';
import type { EntrantView, TournamentStatus } from '@/lib/tournament/views';
import { CaptainLinks } from './captain-links';
import { ConfirmButton } from './confirm-button';
import { EntrantRow } from './entrant-row';
import { useRequest } from './use-request';

export interface EntrantTableProps {
  tournamentId: string;
  status: TournamentStatus;
  teamSize: number;
  entrants: EntrantView[];
  access: Access;
}

export function EntrantTable({ entrants, ...props }: EntrantTableProps): ReactNode {
  const t = useTranslations('tournament.entrants');
  const { tournamentId, status, access } = props;
  const { busy, problem, send } = useRequest();
  const [links, setLinks] = useState<CaptainLink[]>([]);
  if (entrants.length === 0) return <EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>;

  const unlinked = entrants.filter(({ captain }) => captain === 'none').length;
  const issueLinks = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'issue-links' }),
      (reply) => setLinks([...links, ...(reply.links ?? [])]),
    );
  function move(entrantId: string, seed: number): void {
    const order = entrants.flatMap(({ id }) => (id === entrantId ? [] : id)).toSpliced(seed - 1, 0, entrantId);
    send((actions) => actions.inTournament(tournamentId, { type: 'seed', order }));
  }
  const buttons = (
    <>
      {may(access, 'manage') && status === 'setup' && (
        <ConfirmButton
          size="sm"
          disabled={busy}
          warning={t('shuffleWarning')}
          onConfirm={() => send((actions) => actions.inTournament(tournamentId, { type: 'shuffle' }))}
        >
          <Dices aria-hidden />
          {t('shuffle')}
        </ConfirmButton>
      )}
      {mayMakeLinks(access) && unlinked > 0 && (
        <Button size="sm" disabled={busy} onClick={issueLinks}>
          <Link2 aria-hidden />
          {t('issueLinks', { count: unlinked })}
        </Button>
      )}
      <a href={`/tournament/${tournamentId}/entrants.csv`} download className={buttonClass({ size: 'sm' })}>
        <Download aria-hidden />
        {t('export')}
      </a>
    </>
  );
  return (
    <Panel title={t('title', { count: entrants.length })} actions={buttons}>
      <div className="grid gap-4">
        {problem}
        <CaptainLinks links={links} path={`/tournament/${tournamentId}`} />
        <ol className="min-w-0 divide-y">
          {entrants.map((entrant) => (
            <EntrantRow
              key={entrant.id}
              {...props}
              entrant={entrant}
              count={entrants.length}
              onMove={(seed) => move(entrant.id, seed)}
            />
          ))}
        </ol>
      </div>
    </Panel>
  );
}
