import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import { accountPageHref } from '@/lib/account/return-path';
import { formatProblem } from '@/lib/tournament/format';
import { may, type Access } from '@/lib/tournament/roles';
import type { TournamentView } from '@/lib/tournament/views';
import { SignUpForm } from './sign-up-form';
import { StartSteps } from './start-steps';

/** A tournament's first page until it starts. */
export function SetupPanel({
  view,
  access,
  userName,
}: {
  view: TournamentView;
  access: Access;
  userName: string | null;
}): ReactNode {
  const t = useTranslations('tournament');
  const { id, entrants, signUpsOpen } = view;
  const manages = may(access, 'manage');
  return (
    <>
      {manages && (
        <StartSteps
          tournamentId={id}
          entrantCount={entrants.length}
          signUpsOpen={signUpsOpen}
          obstacle={formatProblem(view.format, entrants.length)}
        />
      )}
      <div className="grid items-start gap-6 empty:hidden lg:grid-cols-2">
        {view.description && (
          <Panel title={t('sheet.about')}>
            <p className="whitespace-pre-line">{view.description}</p>
          </Panel>
        )}
        {signUpsOpen && !access.entrantId && (
          <Panel title={t('signUp.title')} description={t('signUp.description')}>
            {userName ? (
              <SignUpForm tournamentId={id} userName={userName} teamSize={view.teamSize} />
            ) : (
              <ButtonLink variant="primary" href={accountPageHref('/sign-in', `/tournament/${id}`)}>
                {t('signUp.signIn')}
              </ButtonLink>
            )}
          </Panel>
        )}
      </div>
      {!manages && <EmptyState title={t('setup.waitingTitle')}>{t('setup.waiting')}</EmptyState>}
    </>
  );
}
