'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CopyField } from '@/components/ui/copy-field';
import { useFormAnswer } from '../account-form';

/** The token that its form has just made, unless it has been revoked since. */
export function NewToken({ liveIds }: { liveIds: string[] }): ReactNode {
  const t = useTranslations('account.tokens');
  const { token } = useFormAnswer();
  return (
    <div aria-live="polite" className="empty:-mt-4">
      {token && liveIds.includes(token.id) && (
        <CopyField
          label={t('new')}
          hint={t('newHint')}
          value={token.secret}
          className="rounded-sm border border-success/40 bg-success/8 p-3 [&_input]:font-mono"
        />
      )}
    </div>
  );
}
