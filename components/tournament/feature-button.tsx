'use client';

import { Radio } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { useRequest } from './use-request';

export function FeatureButton({ matchId, featured }: { matchId: string; featured: boolean }): ReactNode {
  const t = useTranslations('match');
  const { busy, problem, send } = useRequest();
  return (
    <>
      <Button
        size="sm"
        variant={featured ? 'secondary' : 'ghost'}
        disabled={busy}
        onClick={() => send((actions) => actions.inMatch(matchId, { type: 'feature', on: !featured }))}
      >
        <Radio aria-hidden className={featured ? 'text-gold' : undefined} />
        {t(featured ? 'unfeature' : 'feature')}
      </Button>
      {problem}
    </>
  );
}
