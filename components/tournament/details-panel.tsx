'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Panel } from '@/components/ui/panel';
import type { TournamentDetails } from '@/lib/tournament/tournament-commands';
import { DetailsFields } from './details-fields';
import { RequestForm } from './request-form';
import { SaveRow } from './save-row';
import { useRequest } from './use-request';

export function DetailsPanel(props: { tournamentId: string; details: TournamentDetails; started: boolean }): ReactNode {
  const t = useTranslations('tournament.create');
  const { busy, problem, send } = useRequest();
  const [details, setDetails] = useState(props.details);
  const [saved, setSaved] = useState<TournamentDetails>();
  const save = (): void =>
    send(
      (actions) => actions.inTournament(props.tournamentId, { type: 'edit', details }),
      () => setSaved(details),
    );
  return (
    <Panel title={t('event')}>
      <RequestForm busy={busy} onSubmit={save}>
        <DetailsFields value={details} onChange={setDetails} started={props.started} />
        {problem}
        <SaveRow saved={saved === details} />
      </RequestForm>
    </Panel>
  );
}
