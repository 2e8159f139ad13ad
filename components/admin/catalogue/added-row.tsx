'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { OptionArt } from '@/components/emblem/option-art';
import { PictureButtons } from '@/components/preset/editor/picture-buttons';
import { usePictureUpload } from '@/components/preset/editor/use-picture-upload';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { type AddedOption, optionOf } from '@/lib/catalog/added-options';
import { pictureHashOf } from '@/lib/preset/picture';
import { type Changing, useChange } from './use-change';

interface AddedRowProps {
  added: AddedOption;
  /** A release has since brought an option of this name. */
  builtIn: boolean;
  setPicture: (id: string, pictureHash: string | null) => Changing;
  setRetired: (id: string, retired: boolean) => Changing;
}

export function AddedRow({ added, builtIn, setPicture, setRetired }: AddedRowProps): ReactNode {
  const { id, name, kind, pictureHash, retired } = added;
  const t = useTranslations('catalogue');
  const { run, busy, error } = useChange();
  const { upload, notice } = usePictureUpload((_id, url) => run(() => setPicture(id, pictureHashOf(url) ?? null)));
  const offered = !retired && !builtIn;
  return (
    <li className="flex flex-col gap-2 py-3 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <OptionArt option={optionOf(added)} className={clsx('size-12 shrink-0', !offered && 'opacity-50 grayscale')} />
        <div className="min-w-0 grow basis-48">
          <p className="font-semibold wrap-anywhere">{name}</p>
          <p className="text-xs text-muted">{t(`kinds.${kind}`)}</p>
          {!offered && <p className="text-xs text-muted">{t(builtIn ? 'builtIn' : 'retired')}</p>}
        </div>
        {!builtIn && (
          <div role="group" aria-label={name} className="flex flex-wrap gap-2">
            {offered && (
              <PictureButtons
                onFile={(file) => upload([{ file, id }])}
                onRemove={pictureHash ? () => run(() => setPicture(id, null)) : undefined}
              />
            )}
            <Button size="sm" aria-disabled={busy} onClick={() => busy || run(() => setRetired(id, !retired))}>
              {t(retired ? 'restore' : 'retire')}
            </Button>
          </div>
        )}
      </div>
      {notice}
      {error && <Notice tone="error">{error}</Notice>}
    </li>
  );
}
