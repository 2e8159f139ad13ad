'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { EntrantInput } from '@/lib/tournament/tournament-commands';
import { EntrantFields } from './entrant-fields';
import { RequestForm } from './request-form';
import { useRequest } from './use-request';

export function SignUpForm({
  tournamentId,
  userName,
  teamSize,
}: {
  tournamentId: string;
  userName: string;
  teamSize: number;
}): ReactNode {
  const t = useTranslations('tournament.signUp');
  const { busy, problem, send } = useRequest();
  const isTeam = teamSize > 1;
  const [entrant, setEntrant] = useState<EntrantInput>({
    name: isTeam ? '' : userName,
    members: isTeam ? [userName] : [],
    account: '',
  });
  const { name, members } = entrant;
  return (
    <RequestForm
      busy={busy}
      onSubmit={() => send((actions) => actions.inTournament(tournamentId, { type: 'sign-up', name, members }))}
    >
      <EntrantFields value={entrant} teamSize={teamSize} onChange={setEntrant} />
      {problem}
      <Button type="submit" variant="primary" className="justify-self-start">
        {t('submit')}
      </Button>
    </RequestForm>
  );
}
