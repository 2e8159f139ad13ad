'use client';

import { Download as DownloadIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, type SubmitEvent, useState, useSyncExternalStore, useTransition } from 'react';
import { Button } from '@/components/ui/button';
import { CheckboxField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import type { Download } from '@/lib/tetris/install/download';
import { DEFAULT_SETTINGS, SETTING_RANGES } from '@/lib/tetris/settings';

/** Some browsers read the file well after the click. */
const FILE_LIFETIME_MS = 60_000;

export function DownloadForm({ download }: { download: (settings: unknown) => Promise<Download> }): ReactNode {
  const t = useTranslations('tetris.form');
  const [outcome, setOutcome] = useState<Download | 'failed'>();
  const [pending, startTransition] = useTransition();
  const hydrated = useHydrated();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget;
    setOutcome(undefined);
    startTransition(async () => {
      const result = await download(readSettings(new FormData(form))).catch(() => 'failed' as const);
      setOutcome(result);
      if (result === 'failed') return;
      if (result.ok) saveFile(result.name, result.bytes);
      else form.querySelector<HTMLElement>(`[name="${result.problems[0]?.field}"]`)?.focus();
    });
  }

  function rangeError(field: 'startLevel' | 'seed'): string | false {
    const problems = typeof outcome === 'object' && !outcome.ok ? outcome.problems : [];
    const refused = problems.some((problem) => problem.field === field);
    return refused && t('outOfRange', { field: t(field), ...SETTING_RANGES[field] });
  }

  return (
    <form onSubmit={submit} noValidate className="flex flex-col gap-5">
      <TextField
        name="startLevel"
        type="number"
        {...SETTING_RANGES.startLevel}
        defaultValue={DEFAULT_SETTINGS.startLevel}
        label={t('startLevel')}
        hint={t('startLevelHint', SETTING_RANGES.startLevel)}
        error={rangeError('startLevel')}
      />
      <TextField
        name="seed"
        inputMode="numeric"
        autoComplete="off"
        maxLength={100}
        placeholder={t('seedPlaceholder')}
        label={t('seed')}
        hint={t('seedHint')}
        error={rangeError('seed')}
      />
      <CheckboxField name="ghost" defaultChecked={DEFAULT_SETTINGS.ghost} label={t('ghost')} hint={t('ghostHint')} />
      <Button type="submit" variant="primary" size="lg" disabled={!hydrated} aria-disabled={pending || undefined}>
        <DownloadIcon aria-hidden />
        {t('download')}
      </Button>
      {outcome === 'failed' && <Notice tone="error">{t('failed')}</Notice>}
      {typeof outcome === 'object' && outcome.ok && <Notice tone="success">{t('done', { name: outcome.name })}</Notice>}
    </form>
  );
}

/** Until the page's scripts have run, submitting would only reload it. */
function useHydrated(): boolean {
  return useSyncExternalStore(
    () => () => undefined,
    () => true,
    () => false,
  );
}

function readSettings(form: FormData): unknown {
  return { startLevel: form.get('startLevel'), seed: form.get('seed'), ghost: form.has('ghost') };
}

function saveFile(name: string, bytes: Uint8Array): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)], { type: 'application/zip' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFETIME_MS);
}
