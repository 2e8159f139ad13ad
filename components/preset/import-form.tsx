'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useState } from 'react';
import { VisibilityChoice } from '@/components/library/visibility-choice';
import { useFaultWords } from '@/components/site/use-fault-words';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Field, TextAreaField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { isAppError } from '@/lib/app-error';
import type { PresetReading } from '@/lib/captains-mode/read-preset';
import { MAX_PRESET_FILE_BYTES, readPresetFile } from '@/lib/captains-mode/read-preset-file';
import type { Fault } from '@/lib/fault';
import type { Visibility } from '@/lib/library/details';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { allOptions, type Preset } from '@/lib/preset/preset';
import type { Warning } from '@/lib/preset/problem';
import type { SavePreset } from '@/lib/preset/save-request';
import { decodeText } from '@/lib/text-file';
import { StuckVerdict } from './dry-run/stuck-verdict';
import { useStuckVerdict } from './dry-run/use-stuck-verdict';
import { Findings } from './findings';
import { TurnLegend, TurnStrip } from './turn-strip';
import { useHydrated } from './use-hydrated';
import { useSave } from './use-save';

function tryReading(text: string, source: string): PresetReading | Fault {
  try {
    return readPresetFile(text, source);
  } catch (error) {
    if (isAppError(error) && error.fault) return error.fault;
    throw error;
  }
}

/** A file's text goes into the box, so that a fault in it can be mended on the spot. */
export function ImportForm({ action }: { action: SavePreset }): ReactNode {
  const t = useTranslations('presets.import');
  const faultWords = useFaultWords();
  const hydrated = useHydrated();
  const [{ text, fileName, fileError }, setInput] = useState<{ text: string; fileName?: string; fileError?: string }>({
    text: '',
  });

  const reading = useMemo(() => {
    if (fileError) return fileError;
    if (!fileName && text.trim() === '') return undefined;
    const name = fileName ?? t('pasted');
    const { size } = new Blob([text]);
    return size > MAX_PRESET_FILE_BYTES ? t('tooLarge', { name, size }) : tryReading(text, name);
  }, [text, fileName, fileError, t]);

  async function load(file: File): Promise<void> {
    const { name, size } = file;
    if (size > MAX_PRESET_FILE_BYTES) return setInput({ text, fileError: t('tooLarge', { name, size }) });
    const bytes = await file.arrayBuffer().catch(() => undefined);
    setInput(
      bytes
        ? { text: decodeText(new Uint8Array(bytes)), fileName: name }
        : { text, fileError: t('unreadable', { name }) },
    );
  }

  return (
    <div className="grid items-start gap-6 lg:grid-cols-2">
      <Panel title={t('source')}>
        <Field label={t('file')}>
          {(wiring) => (
            <input
              {...wiring}
              type="file"
              accept=".json,.txt,application/json,text/plain"
              disabled={!hydrated}
              // Otherwise choosing the same file again, after mending it, would do nothing.
              onClick={(event) => (event.currentTarget.value = '')}
              onChange={({ target }) => target.files?.[0] && void load(target.files[0])}
              className="control cursor-pointer p-0 text-muted file:mr-3 file:h-10 file:cursor-pointer file:bg-raised file:px-4 file:font-semibold file:text-ink"
            />
          )}
        </Field>
        <TextAreaField
          label={t('text')}
          hint={t('hint')}
          rows={10}
          spellCheck={false}
          disabled={!hydrated}
          value={text}
          onChange={(event) => setInput({ text: event.target.value })}
          className="mt-5 [&_textarea]:font-mono"
        />
      </Panel>
      <Panel title={t('preview')}>
        {reading === undefined ? (
          <EmptyState title={t('waitingTitle')}>{t('waiting')}</EmptyState>
        ) : typeof reading === 'string' ? (
          <Notice tone="error">{reading}</Notice>
        ) : 'key' in reading ? (
          <Notice tone="error">{faultWords(reading)}</Notice>
        ) : reading.ok ? (
          <Preview key={reading.preset.name} action={action} preset={reading.preset} warnings={reading.warnings} />
        ) : (
          <Findings findings={reading.problems} />
        )}
      </Panel>
    </div>
  );
}

function Preview({ action, preset, warnings }: { action: SavePreset; preset: Preset; warnings: Warning[] }): ReactNode {
  const t = useTranslations('presets');
  const [name, setName] = useState(preset.name);
  const [visibility, setVisibility] = useState<Visibility>('unlisted');
  const stuckCheck = useStuckVerdict(preset);
  const { save, saving, notice } = useSave({ action, preset: { ...preset, name: name.trim() }, visibility });
  return (
    <form
      className="space-y-5"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <TextField
        label={t('editor.name')}
        hint={t('summary', { turns: preset.turns.length, options: allOptions(preset).length })}
        required
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <VisibilityChoice value={visibility} onChange={setVisibility} />
      <div>
        <TurnStrip turns={preset.turns} />
        <TurnLegend turns={preset.turns} />
      </div>
      <Findings findings={warnings.filter(({ kind }) => kind !== 'unnamed' || name.trim() === '')} />
      <StuckVerdict preset={preset} check={stuckCheck} />
      {notice}
      <Button type="submit" variant="primary" aria-disabled={saving}>
        {t(saving ? 'save.saving' : 'save.action')}
      </Button>
    </form>
  );
}
