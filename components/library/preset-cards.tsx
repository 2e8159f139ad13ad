import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import type { ListedPreset } from '@/lib/library/search';
import { allOptions } from '@/lib/preset/preset';
import { TurnStrip } from '@/components/preset/turn-strip';

const SHOWN_TURNS = 30;
const SHOWN_OPTIONS = 3;

interface PresetCardsProps {
  presets: ListedPreset[];
  showDates?: boolean;
}

export function PresetCards({ presets, showDates }: PresetCardsProps): ReactNode {
  const t = useTranslations('library');
  return (
    <ul className="grid gap-4 md:grid-cols-2">
      {presets.map(({ id, preset, updatedAt }) => (
        <li
          key={id}
          className="relative min-w-0 rounded-md border bg-panel p-4 shadow-panel transition-colors hover:border-gold sm:p-5"
        >
          <div className="mb-4 flex items-start justify-between gap-4">
            <div className="min-w-0">
              <h3 className="font-semibold">
                <Link href={`/preset/${id}`} prefetch={false} className="after:absolute after:inset-0 after:z-10">
                  {preset.name.trim() || t('untitled')}
                </Link>
              </h3>
              <p className="mt-0.5 text-sm text-muted">
                {t('summary', { turns: preset.turns.length, options: allOptions(preset).length })}
                {showDates && ` · ${t('list.changed', { date: updatedAt })}`}
              </p>
            </div>
            <div className="flex shrink-0 gap-1">
              {allOptions(preset)
                .slice(0, SHOWN_OPTIONS)
                .map((option) => (
                  <OptionArt key={option.id} option={option} className="size-7" />
                ))}
            </div>
          </div>
          <div aria-hidden>
            <TurnStrip small turns={preset.turns.slice(0, SHOWN_TURNS)} />
            {preset.turns.length > SHOWN_TURNS && (
              <p className="mt-2 text-xs text-muted">{t('more', { count: preset.turns.length - SHOWN_TURNS })}</p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
