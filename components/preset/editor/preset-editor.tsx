'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { checkPreset } from '@/lib/preset/check-preset';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { allOptions, type Preset } from '@/lib/preset/preset';
import type { SavePreset, SaveRequest } from '@/lib/preset/save-request';
import { FindingText } from '../findings';
import { useHydrated } from '../use-hydrated';
import { useSave } from '../use-save';
import { LimitsPanel } from './limits-panel';
import { OptionsPanel } from './options-panel';
import { TurnsPanel } from './turns-panel';
import { keepWork, recallWork, type Work } from './unsaved-work';

interface PresetEditorProps {
  initial: Preset;
  /** The saved preset that is being edited. Absent for a new one. */
  target?: SaveRequest['target'];
  /** Tells this unsaved work from that of other users and presets in the same browser. */
  workId: string;
  action: SavePreset;
}

export function PresetEditor(props: PresetEditorProps): ReactNode {
  const hydrated = useHydrated();
  // The server cannot know of unsaved work, so the editor starts over once it runs in the browser.
  return <Editor key={`${hydrated} ${props.workId}`} {...props} hydrated={hydrated} />;
}

function Editor({ initial, target, workId, action, hydrated }: PresetEditorProps & { hydrated: boolean }): ReactNode {
  const t = useTranslations('presets');
  const fresh: Work = { preset: initial, version: target?.version };
  const [restored, setRestored] = useState(() => (hydrated ? recallWork(workId) : undefined));
  const [{ preset, version }, setWork] = useState(restored ?? fresh);
  const [kept, setKept] = useState(true);
  const [attempted, setAttempted] = useState(false);
  const [chosenPoolId, setPoolId] = useState<string>();
  const form = useRef<HTMLFieldSetElement>(null);

  const check = useMemo(() => checkPreset({ ...preset, name: preset.name.trim() }), [preset]);
  const unnamed = preset.name.trim() === '';
  const { save, saving, notice } = useSave({
    action,
    preset: check.ok && !unnamed ? check.preset : undefined,
    target: target && { id: target.id, version: version ?? target.version },
    onSaved: () => keepWork(workId),
  });

  function change(next: Preset): void {
    setWork({ preset: next, version });
    setKept(keepWork(workId, { preset: next, version }));
  }

  function discard(): void {
    keepWork(workId);
    setRestored(undefined);
    setWork(fresh);
  }

  function submit(): void {
    setAttempted(true);
    if (check.ok && !unnamed) return save();
    requestAnimationFrame(() => form.current?.querySelector<HTMLElement>('[aria-invalid], [data-problem]')?.focus());
  }

  // A preset that has only been begun is not yet wrong.
  const begun = preset.turns.length === 0;
  const problems = check.ok ? [] : check.problems.filter(({ kind }) => !begun || (attempted && kind === 'noTurns'));
  const warnings = check.ok ? check.warnings.filter(({ kind }) => kind !== 'unnamed') : [];
  const general = problems.filter(({ turn }) => turn === undefined);
  const pool = preset.pools.find(({ id }) => id === chosenPoolId) ?? preset.pools[0];
  if (!pool) return null;

  return (
    <fieldset ref={form} disabled={!hydrated} className="flex min-w-0 flex-col gap-6 **:scroll-mb-40">
      {restored && (
        <Notice>
          {t('editor.restored')}{' '}
          <button type="button" className="link" onClick={discard}>
            {t('editor.discard')}
          </button>
        </Notice>
      )}
      {!kept && <Notice tone="warning">{t('editor.notKept')}</Notice>}
      <TextField
        label={t('editor.name')}
        placeholder={t('editor.namePlaceholder')}
        error={attempted && unnamed && t('editor.nameMissing')}
        maxLength={MAX_NAME_LENGTH}
        value={preset.name}
        onChange={(event) => change({ ...preset, name: event.target.value })}
        className="max-w-xl"
      />
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]">
        <div className="flex min-w-0 flex-col gap-6">
          <OptionsPanel preset={preset} pool={pool} onChoosePool={setPoolId} onChange={change} />
          <LimitsPanel preset={preset} onChange={change} />
        </div>
        <TurnsPanel preset={preset} poolId={pool.id} findings={[...problems, ...warnings]} onChange={change} />
      </div>
      <div className="sticky bottom-0 z-10 -mx-4 space-y-3 border-t bg-panel px-4 py-3 shadow-panel sm:bottom-3 sm:mx-0 sm:rounded-md sm:border sm:px-6">
        {notice}
        {general.length > 0 && (
          <ul data-problem tabIndex={0} className="max-h-16 space-y-1 overflow-y-auto text-sm text-danger">
            {general.map((finding, index) => (
              <li key={index}>
                <FindingText finding={finding} />
              </li>
            ))}
          </ul>
        )}
        <div className="flex items-center justify-between gap-4">
          <div className="text-sm">
            <p
              role="status"
              className={clsx(
                'font-semibold',
                problems.length > 0 && 'text-danger',
                warnings.length > 0 && 'text-warning',
              )}
            >
              {problems.length > 0
                ? t('findings.problems', { count: problems.length })
                : warnings.length > 0
                  ? t('findings.warnings', { count: warnings.length })
                  : t(begun ? 'editor.start' : unnamed ? 'editor.needsName' : 'editor.ready')}
            </p>
            <p className="text-muted">
              {t('summary', { turns: preset.turns.length, options: allOptions(preset).length })}
            </p>
          </div>
          <Button variant="primary" aria-disabled={saving} onClick={submit} className="shrink-0">
            {t(saving ? 'save.saving' : 'save.action')}
          </Button>
        </div>
      </div>
    </fieldset>
  );
}
