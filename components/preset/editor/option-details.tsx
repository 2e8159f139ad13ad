import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { imagesOf } from '@/lib/catalog/listed-options';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { changeOption, renameOption } from '@/lib/preset/edit-options';
import type { Option, Preset } from '@/lib/preset/preset';
import { PictureButtons } from './picture-buttons';
import { SettledField } from './settled-field';
import type { ChangePreset } from './use-work';

const SLOTS = ['unit', 'emblem', 'animatedLeft', 'animatedRight'] as const;

interface OptionDetailsProps {
  preset: Preset;
  option: Option;
  onChange: ChangePreset;
  onFile: (file: File) => void;
}

export function OptionDetails({ preset, option, onChange, onFile }: OptionDetailsProps): ReactNode {
  const t = useTranslations('presets.pictures');
  const optionLabel = useOptionLabel();
  const setImages = (images: Option['images']): void => onChange(changeOption(preset, option.id, { images }));
  return (
    <div className="mt-1 space-y-3 border-t p-2 pt-3">
      <div className="flex items-start gap-3">
        <OptionArt option={option} className="size-20 shrink-0" />
        <div className="min-w-0 flex-1 space-y-2">
          <SettledField
            label={t('name')}
            maxLength={MAX_NAME_LENGTH}
            value={optionLabel(option)}
            onSettle={(name) => name && onChange(renameOption(preset, option, name))}
          />
          <div className="flex flex-wrap gap-2">
            <PictureButtons onFile={onFile} onRemove={option.images && (() => setImages(undefined))} />
          </div>
          <p className="text-xs text-muted">{t('hint')}</p>
        </div>
      </div>
      <details className="text-sm">
        <summary className="text-muted hover:text-ink">{t('addresses')}</summary>
        <div className="mt-2 grid gap-2 sm:grid-cols-2">
          {SLOTS.map((slot) => (
            <SettledField
              key={slot}
              label={t(`slots.${slot}`)}
              inputMode="url"
              spellCheck={false}
              value={option.images?.[slot] ?? ''}
              onSettle={(address) =>
                setImages(option.images ? { ...option.images, [slot]: address } : imagesOf(address))
              }
            />
          ))}
        </div>
      </details>
    </div>
  );
}
