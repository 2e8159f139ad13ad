'use client';

import { clsx } from 'clsx';
import { Braces, Check, Copy, ImageDown } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { useOptionLabel } from '@/components/emblem/use-option-label';
import { Button, buttonClass } from '@/components/ui/button';
import { TextAreaField } from '@/components/ui/fields';
import type { DraftView } from '@/lib/draft/view';
import { discordSummary } from '@/lib/share/discord-summary';
import { draftPath, EXPORT_FORMS, exportPath, resultPicturePath } from '@/lib/share/paths';

const CONFIRMATION_MS = 2000;

/** For a finished draft, of which every viewer sees the same. The files come from the server. */
export function ShareResult({ view, className }: { view: DraftView; className?: string }): ReactNode {
  const t = useTranslations('share');
  const words = useTranslations('share.words');
  const optionLabel = useOptionLabel();
  const [copied, setCopied] = useState(false);
  const [uncopied, setUncopied] = useState<string>();

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const summary = discordSummary(view, location.origin + draftPath(view.id), words, optionLabel);
    try {
      await navigator.clipboard.writeText(summary);
      setCopied(true);
      setUncopied(undefined);
    } catch {
      // Browsers offer `navigator.clipboard` only over https and on localhost.
      setUncopied(summary);
    }
  }

  return (
    <div role="group" aria-label={t('label')} className={clsx('flex flex-wrap justify-center gap-2', className)}>
      <a href={resultPicturePath(view.id)} download={`draft-${view.id}.png`} className={buttonClass({ size: 'sm' })}>
        <ImageDown aria-hidden />
        {t('savePicture')}
      </a>
      <Button size="sm" onClick={copy}>
        {copied ? <Check aria-hidden className="text-success" /> : <Copy aria-hidden />}
        {t('copySummary')}
      </Button>
      {EXPORT_FORMS.map((form) => (
        <a
          key={form}
          href={exportPath(view.id, form)}
          download
          title={t(`exportHint.${form}`)}
          className={buttonClass({ size: 'sm', variant: 'ghost' })}
        >
          <Braces aria-hidden />
          {t(`export.${form}`)}
        </a>
      ))}
      <span aria-live="polite" className="sr-only">
        {copied && t('copied')}
      </span>
      {uncopied && (
        <TextAreaField
          label={t('copyYourself')}
          value={uncopied}
          rows={5}
          readOnly
          autoFocus
          onFocus={(event) => event.target.select()}
          className="w-full"
        />
      )}
    </div>
  );
}
