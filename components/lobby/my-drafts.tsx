'use client';

import { useTranslations } from 'next-intl';
import { useEffect, useState, type ReactNode } from 'react';
import { draftsWithKeys } from '@/components/draft/browser-keys';
import { ButtonLink } from '@/components/ui/button';
import { MAX_SUMMARIES, type DraftSummary } from '@/lib/draft/summary';
import { DraftList } from './draft-list';

interface MyDraftsProps {
  /** The account's. Those whose keys this browser holds are added. */
  ofAccount: DraftSummary[];
  now: number;
  summarise?: (ids: string[]) => Promise<DraftSummary[]>;
  /** How many to show. Any more are a link away. */
  most?: number;
  empty?: ReactNode;
}

export function MyDrafts({ ofAccount, now, summarise, most = Infinity, empty }: MyDraftsProps): ReactNode {
  const t = useTranslations('lobby');
  const [ofBrowser, setOfBrowser] = useState<DraftSummary[]>([]);
  useEffect(() => {
    const ids = draftsWithKeys().slice(-MAX_SUMMARIES);
    // Without a reply the list is only shorter.
    if (ids.length > 0) summarise?.(ids).then(setOfBrowser, () => undefined);
  }, [summarise]);

  const drafts = [...new Map([...ofBrowser, ...ofAccount].map((draft) => [draft.id, draft])).values()];
  drafts.sort((a, b) => b.createdAt - a.createdAt);
  if (drafts.length === 0) return empty;
  return (
    <div className="flex flex-col gap-3">
      <DraftList title={t('mine')} drafts={drafts.slice(0, most)} now={now} />
      {drafts.length > most && (
        <ButtonLink href="/drafts/mine" className="self-start">
          {t('allMine')}
        </ButtonLink>
      )}
    </div>
  );
}
