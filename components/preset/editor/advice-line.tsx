import { clsx } from 'clsx';
import { CircleAlert, TriangleAlert, WandSparkles } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { FindingText } from '../findings';
import type { Advice } from './use-advice';
import type { ChangePreset } from './use-work';

/** A problem or a warning, with the button that mends it if there is one. */
export function AdviceLine({
  advice: { finding, fix },
  onChange,
}: {
  advice: Advice;
  onChange: ChangePreset;
}): ReactNode {
  const t = useTranslations('presets.fixes');
  const refused = 'code' in finding;
  const Icon = refused ? CircleAlert : TriangleAlert;
  return (
    <div
      className={clsx(
        'flex flex-wrap items-center justify-end gap-x-3 gap-y-1.5 rounded-sm border bg-panel px-2.5 py-1.5 text-sm',
        refused ? 'border-danger/50 text-danger' : 'border-warning/50 text-warning',
      )}
    >
      <p className="flex min-w-0 grow basis-56 gap-2">
        <Icon aria-hidden className="mt-0.5 size-4 shrink-0" />
        <span className="min-w-0">
          <FindingText finding={finding} />
        </span>
      </p>
      {fix && (
        <Button size="sm" onClick={() => onChange(({ name }) => ({ ...fix.preset, name }))}>
          <WandSparkles aria-hidden />
          {t(fix.kind)}
        </Button>
      )}
    </div>
  );
}
