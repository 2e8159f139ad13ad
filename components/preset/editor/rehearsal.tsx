import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import type { Preset } from '@/lib/preset/preset';
import { DryRun } from '../dry-run/dry-run';
import { StuckVerdict } from '../dry-run/stuck-verdict';
import { useStuckVerdict } from '../dry-run/use-stuck-verdict';

const ANCHOR = 'dry-run';

/** The format tried out before it is saved. `checked` is absent while it has problems. */
export const Rehearsal = memo(function Rehearsal({ checked }: { checked?: Preset }): ReactNode {
  const t = useTranslations('presets.editor');
  return (
    <Panel id={ANCHOR} title={t('dryRun')} description={t('dryRunDescription')} className="scroll-mt-20">
      {checked ? (
        <>
          <StuckVerdict preset={checked} className="mb-4" />
          <DryRun preset={checked} />
        </>
      ) : (
        <EmptyState title={t('dryRunWaitsTitle')}>{t('dryRunWaits')}</EmptyState>
      )}
    </Panel>
  );
});

/** The verdict in a few words, for the save bar: the whole of it may be far down the page. */
export function StuckLink({ preset }: { preset: Preset }): ReactNode {
  const t = useTranslations('presets.editor.stuck');
  const { answer, current } = useStuckVerdict(preset);
  const stuck = current ? answer?.verdict.stuck : undefined;
  if (stuck === undefined || stuck === 'failed') return null;
  return (
    <button
      type="button"
      onClick={() => document.getElementById(ANCHOR)?.scrollIntoView()}
      className={clsx(
        'text-left underline underline-offset-3',
        stuck === 'yes' ? 'font-semibold text-warning' : 'max-sm:hidden',
      )}
    >
      {t(stuck)}
    </button>
  );
}
