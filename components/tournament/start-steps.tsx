'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import type { Refused } from '@/lib/tournament/refusal';
import { useRequest } from './use-request';

interface StartStepsProps {
  tournamentId: string;
  entrantCount: number;
  signUpsOpen: boolean;
  /** Why it cannot start yet. */
  obstacle: Refused | null;
}

export function StartSteps({ tournamentId, entrantCount, signUpsOpen, obstacle }: StartStepsProps): ReactNode {
  const t = useTranslations('tournament.setup');
  const refusal = useTranslations('tournament.refusal');
  const { busy, problem, send } = useRequest();
  const path = `/tournament/${tournamentId}`;
  return (
    <>
      <ol className="grid gap-4 md:grid-cols-3">
        <Step number={1} title={t('entrants')} text={t('entrantsText', { count: entrantCount })}>
          <ButtonLink href={`${path}/entrants`} variant={entrantCount === 0 ? 'primary' : 'secondary'}>
            {t('addEntrants')}
          </ButtonLink>
          <Button
            disabled={busy}
            onClick={() =>
              send((actions) => actions.inTournament(tournamentId, { type: 'open-sign-ups', open: !signUpsOpen }))
            }
          >
            {t(signUpsOpen ? 'closeSignUps' : 'openSignUps')}
          </Button>
        </Step>
        <Step number={2} title={t('rounds')} text={t('roundsText')}>
          <ButtonLink href={`${path}/manage`}>{t('setRounds')}</ButtonLink>
        </Step>
        <Step
          number={3}
          title={t('start')}
          text={obstacle ? refusal(obstacle.refusal, obstacle.values) : t('startText')}
        >
          <Button
            variant="primary"
            disabled={busy || obstacle !== null}
            onClick={() => send((actions) => actions.inTournament(tournamentId, { type: 'start' }))}
          >
            {t('startButton')}
          </Button>
        </Step>
      </ol>
      {problem}
    </>
  );
}

function Step({
  number,
  title,
  text,
  children,
}: {
  number: number;
  title: string;
  text: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex flex-col gap-3 rounded-md border bg-panel p-5 shadow-panel">
      <h2 className="flex items-center gap-3 font-display text-lg font-bold">
        <span
          aria-hidden
          className="grid size-8 shrink-0 place-items-center rounded-full border border-gold font-sans text-sm text-gold"
        >
          {number}
        </span>
        {title}
      </h2>
      <p className="flex-1 text-sm text-muted">{text}</p>
      <div className="flex flex-wrap gap-2">{children}</div>
    </li>
  );
}
