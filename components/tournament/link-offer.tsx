'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useBrowserValue } from '@/components/draft/browser-keys';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { useRequest } from './use-request';

/** Shows when the address ends in a captain's link. The part after `#` never reaches a server's log or a chat's preview. */
export function LinkOffer(props: { tournamentId: string; isCaptain: boolean }): ReactNode {
  const token = useBrowserValue(() => /^#captain=([\w-]{1,100})/.exec(location.hash)?.[1]);
  return token && <Offer key={token} token={token} {...props} />;
}

function Offer({
  tournamentId,
  token,
  isCaptain,
}: {
  tournamentId: string;
  token: string;
  isCaptain: boolean;
}): ReactNode {
  const t = useTranslations('tournament.links');
  const { busy, problem, send } = useRequest();
  const [name, setName] = useState<string>();
  const [taken, setTaken] = useState(false);
  const read = useEffectEvent(() =>
    send(
      (actions) => actions.readLink(tournamentId, token),
      (reply) => setName(reply.name),
    ),
  );
  useEffect(() => read(), []);

  if (taken) return <Notice tone="success">{t('taken', { name: name ?? '' })}</Notice>;
  // A captain who opens their own spent link again is simply back.
  if (name === undefined) return !isCaptain && problem;
  const take = (): void =>
    send(
      (actions) => actions.inTournament(tournamentId, { type: 'use-link', token }),
      () => setTaken(true),
    );
  return (
    <Panel title={t('offer', { name })} description={t('offerHint')} className="border-gold">
      <div className="grid justify-items-start gap-3">
        {problem}
        <Button variant="primary" size="lg" disabled={busy} onClick={take}>
          {t('take', { name })}
        </Button>
      </div>
    </Panel>
  );
}
