import { useTranslations } from 'next-intl';
import { useState, useTransition } from 'react';
import type { AddedRefusal } from '@/lib/catalog/added-options';

export type Changing = Promise<AddedRefusal | undefined>;

interface Change {
  run: (action: () => Changing, onDone?: () => void) => void;
  busy: boolean;
  /** Why the last change was not made. */
  error: string | undefined;
}

export function useChange(): Change {
  const t = useTranslations('catalogue.refusals');
  const [busy, start] = useTransition();
  const [error, setError] = useState<string>();
  const run: Change['run'] = (action, onDone) =>
    start(async () => {
      const refused = await action().catch(() => ({ refusal: 'failed' }) as const);
      setError(refused && t(refused.refusal, refused));
      if (!refused) onDone?.();
    });
  return { run, busy, error };
}
