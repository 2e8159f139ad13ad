import { Link2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { CaptainLink } from '@/lib/tournament/tournament-commands';
import type { EntrantView } from '@/lib/tournament/views';
import { CaptainLinks } from './captain-links';
import { ConfirmButton } from './confirm-button';
import { useRequest } from './use-request';

/** Belongs in a wrapping row. */
export function ReissueLink({
  tournamentId,
  entrant,
  path,
}: {
  tournamentId: string;
  entrant: EntrantView;
  path: string;
}): ReactNode {
  const t = useTranslations('tournament.links');
  const { busy, problem, send } = useRequest();
  const [links, setLinks] = useState<CaptainLink[]>([]);
  const { id: entrantId, name, captain } = entrant;
  const reissue = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'reissue-link', entrantId }),
      (reply) => setLinks(reply.links ?? []),
    );
  const label = (
    <>
      <Link2 aria-hidden />
      {t('reissue', { name })}
    </>
  );
  return (
    <>
      {captain === 'none' ? (
        <Button size="sm" disabled={busy} onClick={reissue}>
          {label}
        </Button>
      ) : (
        <ConfirmButton size="sm" disabled={busy} warning={t('reissueWarning', { name, captain })} onConfirm={reissue}>
          {label}
        </ConfirmButton>
      )}
      {problem}
      <CaptainLinks links={links} path={path} />
    </>
  );
}
