'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import type { ReactNode, SyntheticEvent } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { parseDraftLink } from '@/lib/draft/link';

/** `unknown` is what was last asked for, if there is no such draft. */
export function FindDraftForm({ unknown }: { unknown: string }): ReactNode {
  const t = useTranslations('lobby');
  const router = useRouter();

  // A captain's link is followed here, so that its invitation is neither lost nor sent to the server in an address.
  function followSeatLink(event: SyntheticEvent<HTMLFormElement>): void {
    const { id, rest } = parseDraftLink(`${new FormData(event.currentTarget).get('code')}`);
    if (!rest) return;
    event.preventDefault();
    router.push(`/draft/${id}${rest}`);
  }

  return (
    <form onSubmit={followSeatLink} className="flex max-w-md items-start gap-2">
      <TextField
        name="code"
        label={t('code')}
        required
        defaultValue={unknown}
        error={unknown && t('unknown', { code: unknown })}
        className="flex-1"
      />
      <Button type="submit" className="mt-6.5">
        {t('go')}
      </Button>
    </form>
  );
}
