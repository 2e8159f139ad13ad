import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState, useTransition } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';
import { Notice } from '@/components/ui/notice';
import type { Actions } from '@/lib/tournament/actions';
import type { Refused, Reply } from '@/lib/tournament/refusal';
import { useActions } from './actions-context';

interface Request {
  /** While a request is under way, and until the page's scripts have taken over. */
  busy: boolean;
  /** Why the last request failed, ready to be shown. */
  problem: ReactNode;
  /** Does nothing while another is under way, so that a double click asks once. */
  send: <T extends object>(ask: (actions: Actions) => Promise<Reply<T>>, then?: (reply: T) => void) => void;
}

export function useRequest(): Request {
  const t = useTranslations('tournament.refusal');
  const actions = useActions();
  const hydrated = useHydrated();
  const underWay = useRef(false);
  const [pending, startTransition] = useTransition();
  const [failure, setFailure] = useState<Refused | 'unreachable' | null>(null);

  const send: Request['send'] = (ask, then) => {
    if (underWay.current) return;
    underWay.current = true;
    startTransition(async () => {
      const reply = await ask(actions).catch(() => 'unreachable' as const);
      underWay.current = false;
      if (reply === 'unreachable' || !reply.ok) return setFailure(reply);
      setFailure(null);
      then?.(reply);
    });
  };
  const problem = failure && (
    <Notice tone="error" className="w-full">
      {failure === 'unreachable' ? t('unreachable') : t(failure.refusal, failure.values)}
    </Notice>
  );
  return { busy: pending || !hydrated, problem, send };
}
