import { clsx } from 'clsx';
import { Redo2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button, buttonClass } from '@/components/ui/button';
import { allOptions } from '@/lib/preset/preset';
import type { StuckCheck } from '../dry-run/use-stuck-verdict';
import { AdviceLine } from './advice-line';
import { StuckLink } from './rehearsal';
import type { Advice } from './use-advice';
import type { WorkControls } from './use-work';

const STEPS = [
  { step: 'undo', Icon: Undo2, keys: 'Control+Z' },
  { step: 'redo', Icon: Redo2, keys: 'Control+Shift+Z' },
] as const;

interface SaveBarProps {
  work: WorkControls;
  /** Absent while it is not about the preset as it stands. */
  stuckCheck?: StuckCheck;
  advice: Advice[];
  saving: boolean;
  signInHref?: string;
  onSave: () => void;
  /** Why the last save failed. */
  children: ReactNode;
}

/** Stays in view, with the problems that belong to no single turn. */
export function SaveBar({ work, stuckCheck, advice, saving, signInHref, onSave, children }: SaveBarProps): ReactNode {
  const t = useTranslations('presets');
  const { preset } = work;
  const general = advice.filter(({ finding }) => finding.turn === undefined);
  const refused = advice.some(({ finding }) => 'code' in finding);
  const waiting = preset.turns.length === 0 ? 'start' : preset.name.trim() ? 'ready' : 'needsName';
  return (
    <div className="sticky bottom-0 z-20 -mx-4 space-y-3 border-t bg-panel px-4 py-3 shadow-panel sm:bottom-3 sm:mx-0 sm:rounded-md sm:border sm:px-6">
      {children}
      {general.length > 0 && (
        <div data-problem tabIndex={0} className="max-h-28 space-y-1 overflow-y-auto">
          {general.map((item, index) => (
            <AdviceLine key={index} advice={item} onChange={work.change} />
          ))}
        </div>
      )}
      <div className="flex items-center gap-1">
        <div className="min-w-0 flex-1 text-sm">
          <p
            role="status"
            className={clsx('font-semibold', advice.length > 0 && (refused ? 'text-danger' : 'text-warning'))}
          >
            {advice.length > 0
              ? t(refused ? 'findings.problems' : 'findings.warnings', { count: advice.length })
              : t(`editor.${waiting}`)}
          </p>
          <p className="flex flex-wrap gap-x-3 text-muted">
            {t('summary', { turns: preset.turns.length, options: allOptions(preset).length })}
            {stuckCheck && <StuckLink {...stuckCheck} />}
          </p>
        </div>
        {STEPS.map(({ step, Icon, keys }) => (
          <Button
            key={step}
            size="icon"
            variant="ghost"
            aria-label={t(`editor.${step}`)}
            title={t(`editor.${step}Keys`)}
            aria-keyshortcuts={keys}
            aria-disabled={!work[step]}
            onClick={work[step]}
          >
            <Icon aria-hidden />
          </Button>
        ))}
        {signInHref ? (
          <a href={signInHref} className={buttonClass({ variant: 'primary', className: 'shrink-0 sm:ml-3' })}>
            {t('editor.signIn')}
          </a>
        ) : (
          <Button variant="primary" aria-disabled={saving} onClick={onSave} className="shrink-0 sm:ml-3">
            {t(saving ? 'save.saving' : 'save.action')}
          </Button>
        )}
      </div>
    </div>
  );
}
