'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';
import { ConfirmButton } from './confirm-button';
import { useRequest } from './use-request';

interface DangerPanelProps {
  tournamentId: string;
  mayUnstart?: boolean;
  mayDelete: boolean;
  standalone?: boolean;
}

export function DangerPanel({ tournamentId, mayUnstart, mayDelete, standalone }: DangerPanelProps): ReactNode {
  const t = useTranslations('tournament.danger');
  const router = useRouter();
  const { busy, problem, send } = useRequest();
  if (!mayUnstart && !mayDelete) return null;
  const remove = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'delete' }),
      () => router.replace('/tournaments'),
    );
  return (
    <Panel title={t('title')}>
      <div className="flex flex-wrap gap-3">
        {mayUnstart && (
          <ConfirmButton
            disabled={busy}
            warning={t('unstartWarning')}
            onConfirm={() => send((actions) => actions.inTournament(tournamentId, { type: 'unstart' }))}
          >
            {t('unstart')}
          </ConfirmButton>
        )}
        {mayDelete && (
          <ConfirmButton variant="danger" disabled={busy} warning={t('deleteWarning')} onConfirm={remove}>
            {t(standalone ? 'deleteMatch' : 'delete')}
          </ConfirmButton>
        )}
        {problem}
      </div>
    </Panel>
  );
}
