import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SideMark } from '@/components/ui/side-mark';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import type { Party, Preset } from '@/lib/preset/preset';
import { ClockInWords } from './clock-in-words';
import { useTurnWords } from './use-turn-words';

/** A sentence for each turn. Turns that repeat in a row share one. */
export function FormatInWords({ preset }: { preset: Preset }): ReactNode {
  const t = useTranslations('presets.view');
  const words = useTurnWords(preset);
  const lines: { owner: Party; sentence: string; first: number; count: number }[] = [];
  for (const [index, { owner }] of preset.turns.entries()) {
    const sentence = words(index);
    const previous = lines.at(-1);
    if (previous?.sentence === sentence) previous.count++;
    else lines.push({ owner, sentence, first: index + 1, count: 1 });
  }
  return (
    <div className="space-y-4 text-sm">
      <ol className="space-y-1.5">
        {lines.map(({ owner, sentence, first, count }) => (
          <li key={first} className="flex gap-2.5">
            <span className="min-w-11 shrink-0 text-right text-muted tabular-nums">
              {count > 1 ? `${first}–${first + count - 1}` : first}
            </span>
            <SideMark side={owner} className="mt-0.75" />
            <span className="min-w-0">
              {sentence}. {count > 1 && <strong className="font-semibold">{t('times', { count })}</strong>}
            </span>
          </li>
        ))}
      </ol>
      <ul className="space-y-1.5 border-t pt-4">
        {preset.limits.map(({ action, category, max }) => (
          <li key={`${action} ${category}`}>{t('limit', { action, category, max })}</li>
        ))}
        <li>
          <ClockInWords clock={preset.clock ?? DEFAULT_CLOCK} />
        </li>
      </ul>
    </div>
  );
}
