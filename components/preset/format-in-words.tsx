import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import type { Preset } from '@/lib/preset/preset';
import { useTurnWords } from './use-turn-words';

export function FormatInWords({ preset }: { preset: Preset }): ReactNode {
  const t = useTranslations('presets.view');
  const words = useTurnWords(preset);
  return (
    <div className="space-y-4 text-sm">
      <ol className="space-y-1.5">
        {preset.turns.map(({ owner }, index) => (
          <li key={index} className="flex gap-2.5">
            <span className="w-6 shrink-0 text-right text-muted tabular-nums">{index + 1}</span>
            <SideMark side={owner} className="mt-0.75" />
            <span className="min-w-0">{words(index)}.</span>
          </li>
        ))}
      </ol>
      {preset.limits.length > 0 && (
        <ul className="space-y-1.5 border-t pt-4">
          {preset.limits.map(({ action, category, max }) => (
            <li key={`${action} ${category}`}>{t('limit', { action, category, max })}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
