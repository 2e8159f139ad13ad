import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { slotsOf } from '@/lib/draft/board';
import type { DraftView } from '@/lib/draft/view';
import { SlotGroups } from './slot-groups';

/** What is picked or banned for neither side, such as opening bans and a decider map. */
export function NeutralPanel({ view }: { view: DraftView }): ReactNode {
  const t = useTranslations('draft.slots');
  if (slotsOf(view, 'none').length === 0) return null;
  return (
    <section id="player-none" aria-label={t('neutral')} className="order-2 shrink-0">
      <div className="player rounded-md border bg-panel px-3 py-1.5">
        <div className="player-panels flex flex-wrap gap-x-5 gap-y-2 in-data-simplified:justify-center">
          <SlotGroups view={view} owner="none" />
        </div>
      </div>
    </section>
  );
}
