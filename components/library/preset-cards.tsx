import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import type { ListedPreset } from '@/lib/library/search';
import { allOptions } from '@/lib/preset/preset';
import { PresetMarks, TagLinks } from './preset-marks';
import { TurnRibbon } from './turn-ribbon';

const SHOWN_OPTIONS = 3;

/** Each card's name is an `h3`. */
export function PresetCards({ presets, showDates }: { presets: ListedPreset[]; showDates?: boolean }): ReactNode {
  return (
    <ul className="grid gap-4 md:grid-cols-2">
      {presets.map((listed) => (
        <PresetCard key={listed.id} listed={listed} showDate={showDates} />
      ))}
    </ul>
  );
}

function PresetCard({ listed, showDate }: { listed: ListedPreset; showDate?: boolean }): ReactNode {
  const t = useTranslations('library');
  const { id, preset, owner, starter, description, tags, updatedAt } = listed;
  const options = allOptions(preset);
  const origin = owner ? t('card.by', { name: owner.name }) : starter && t('card.starter');
  return (
    <li className="relative isolate flex min-w-0 flex-col gap-3 rounded-md border bg-panel p-4 shadow-panel transition-colors hover:border-gold sm:p-5">
      <div className="flex items-start justify-between gap-4">
        <div className="min-w-0">
          <h3 className="font-semibold">
            <Link href={`/preset/${id}`} prefetch={false} className="after:absolute after:inset-0 after:z-10">
              {preset.name.trim() || t('untitled')}
            </Link>
          </h3>
          <p className="mt-0.5 text-sm text-muted">
            {origin && (
              <>
                <bdi className="text-gold">{origin}</bdi>
                {' · '}
              </>
            )}
            <span className="inline-block">
              {t('summary', { turns: preset.turns.length, options: options.length })}
            </span>
          </p>
        </div>
        <div className="flex shrink-0 gap-1">
          {options.slice(0, SHOWN_OPTIONS).map((option) => (
            <OptionArt key={option.id} option={option} className="size-7" />
          ))}
        </div>
      </div>
      {description && <p className="line-clamp-2 text-sm">{description}</p>}
      <TurnRibbon turns={preset.turns} />
      <div className="mt-auto flex flex-wrap items-center gap-x-4 gap-y-2 pt-1 text-xs text-muted">
        <TagLinks tags={tags} />
        <PresetMarks record={listed} onCard />
        {showDate && <span>{t('card.changed', { date: updatedAt })}</span>}
      </div>
    </li>
  );
}
