'use client';

import { Smartphone } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import type { CaptainLink } from '@/lib/tournament/tournament-commands';
import { CaptainLinks } from './captain-links';
import { ConfirmButton } from './confirm-button';
import { useRequest } from './use-request';

export function CaptainCorner({
  tournamentId,
  name,
  mayLeave,
}: {
  tournamentId: string;
  name: string;
  mayLeave?: boolean;
}): ReactNode {
  const t = useTranslations('tournament.captain');
  const { busy, problem, send } = useRequest();
  const path = usePathname();
  const [links, setLinks] = useState<CaptainLink[]>([]);
  const addDevice = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'device-link' }),
      (reply) => setLinks(reply.links ?? []),
    );
  return (
    <div className="flex flex-wrap items-center gap-3 rounded-md border px-4 py-3 text-sm">
      <p className="mr-auto min-w-0">{t('youAre', { name })}</p>
      <Button size="sm" disabled={busy} onClick={addDevice}>
        <Smartphone aria-hidden />
        {t('addDevice')}
      </Button>
      {mayLeave && (
        <ConfirmButton
          size="sm"
          disabled={busy}
          warning={t('leaveWarning', { name })}
          onConfirm={() => send((actions) => actions.inTournament(tournamentId, { type: 'leave' }))}
        >
          {t('leave')}
        </ConfirmButton>
      )}
      {problem}
      <CaptainLinks links={links} path={path} />
    </div>
  );
}
