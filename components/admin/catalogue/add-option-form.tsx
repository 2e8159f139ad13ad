'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { PictureButtons } from '@/components/preset/editor/picture-buttons';
import { usePictureUpload } from '@/components/preset/editor/use-picture-upload';
import { Button } from '@/components/ui/button';
import { SelectField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { ScriptedFields } from '@/components/ui/scripted-fields';
import { ADDED_KINDS, addedId, MAX_ADDED_NAME, type NewOption, optionOf } from '@/lib/catalog/added-options';
import { pictureHashOf } from '@/lib/preset/picture';
import { type Changing, useChange } from './use-change';

export function AddOptionForm({ add }: { add: (option: NewOption) => Changing }): ReactNode {
  const t = useTranslations('catalogue');
  const [kind, setKind] = useState<NewOption['kind']>('civilisations');
  const [name, setName] = useState('');
  const [pictureHash, setPictureHash] = useState<string | null>(null);
  const [lastAdded, setLastAdded] = useState<string>();
  const { run, busy, error } = useChange();
  const { upload, uploading, notice } = usePictureUpload((_id, url) => setPictureHash(pictureHashOf(url) ?? null));
  const option = { kind, name: name.trim(), pictureHash };

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (busy || uploading) return;
    setLastAdded(undefined);
    run(
      () => add(option),
      () => {
        setLastAdded(option.name);
        setName('');
        setPictureHash(null);
      },
    );
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <ScriptedFields>
        <div className="grid gap-4 sm:grid-cols-[2fr_1fr]">
          <TextField
            label={t('name')}
            hint={t('nameHint')}
            error={error}
            required
            autoComplete="off"
            maxLength={MAX_ADDED_NAME}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <SelectField
            label={t('kind')}
            value={kind}
            onChange={({ target }) => setKind(ADDED_KINDS[target.selectedIndex] ?? kind)}
          >
            {ADDED_KINDS.map((value) => (
              <option key={value} value={value}>
                {t(`kinds.${value}`)}
              </option>
            ))}
          </SelectField>
        </div>
        <div className="flex items-center gap-4">
          {option.name || pictureHash ? (
            <OptionArt option={optionOf({ ...option, id: addedId(kind, option.name) })} className="size-16 shrink-0" />
          ) : (
            <span className="size-16 shrink-0 rounded-sm border border-dashed border-line-strong" />
          )}
          <div className="min-w-0 space-y-1.5">
            <div className="flex flex-wrap gap-2">
              <PictureButtons
                onFile={(file) => upload([{ file, id: 'new' }])}
                onRemove={pictureHash ? () => setPictureHash(null) : undefined}
              />
            </div>
            <p className="text-xs text-muted">{t('pictureHint')}</p>
          </div>
        </div>
        {notice}
        {lastAdded && <Notice tone="success">{t('added', { name: lastAdded })}</Notice>}
        <Button type="submit" variant="primary" aria-disabled={busy || uploading} className="self-start">
          {t('add')}
        </Button>
      </ScriptedFields>
    </form>
  );
}
