import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode, useState } from 'react';
import { EmptyState } from '@/components/ui/empty-state';
import { Panel } from '@/components/ui/panel';
import type { Preset } from '@/lib/preset/preset';
import { DryRun } from '../dry-run/dry-run';
import { StuckVerdict } from '../dry-run/stuck-verdict';
import type { StuckCheck } from '../dry-run/use-stuck-verdict';

const ANCHOR = 'dry-run';

/** The format tried out before it is saved. `checked` is absent while it has problems. */
export const Rehearsal = memo(function Rehearsal({
  checked,
  check,
}: {
  checked?: Preset;
  check: StuckCheck;
}): ReactNode {
  const t = useTranslations('presets.editor');
  // Many edits pass through a state with problems. The dry run is only hidden meanwhile, so that it keeps its moves.
  const [playable, setPlayable] = useState(checked);
  if (checked && checked !== playable) setPlayable(checked);
  return (
    <Panel id={ANCHOR} title={t('dryRun')} description={t('dryRunDescription')} className="scroll-mt-20">
      {checked ? (
        <StuckVerdict preset={checked} check={check} className="mb-4" />
      ) : (
        <EmptyState title={t('dryRunWaitsTitle')}>{t('dryRunWaits')}</EmptyState>
      )}
      <div hidden={!checked}>{playable && <DryRun preset={playable} />}</div>
    </Panel>
  );
});

/** The verdict in a few words, for the save bar: the whole of it may be far down the page. */
export function StuckLink({ answer, current }: StuckCheck): ReactNode {
  const t = useTranslations('presets.editor.stuck');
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
