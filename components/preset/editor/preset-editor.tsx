'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useDeferredValue, useMemo, useRef, useState } from 'react';
import { VisibilityChoice } from '@/components/library/visibility-choice';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import type { AddedOption } from '@/lib/catalog/added-options';
import { setsWith } from '@/lib/catalog/option-sets';
import type { Visibility } from '@/lib/library/details';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { checkPreset } from '@/lib/preset/check-preset';
import { DEFAULT_CLOCK } from '@/lib/preset/clock';
import { setPoolOptions } from '@/lib/preset/edit-options';
import { DEFAULT_POOL_ID, type Preset } from '@/lib/preset/preset';
import type { SavePreset, SaveRequest } from '@/lib/preset/save-request';
import { ClockFields } from '../clock-fields';
import { useStuckVerdict } from '../dry-run/use-stuck-verdict';
import { FormatInWords } from '../format-in-words';
import { useHydrated } from '../use-hydrated';
import { useSave } from '../use-save';
import { LimitsPanel } from './limits-panel';
import { OptionSetsContext } from './option-sets-context';
import { sourceInFragment } from './option-source';
import { OptionsPanel } from './options-panel';
import { Rehearsal } from './rehearsal';
import { SaveBar } from './save-bar';
import { TurnsPanel } from './turns-panel';
import { useAdvice } from './use-advice';
import { useWork } from './use-work';

interface PresetEditorProps {
  initial: Preset;
  added: AddedOption[];
  /** The saved preset that is being edited. Absent for a new one. */
  target?: SaveRequest['target'];
  forkOf?: SaveRequest['forkOf'];
  /** What a new preset is saved as unless its author chooses otherwise. */
  defaultVisibility?: Visibility;
  /** Tells this unsaved work from that of other users and presets in the same browser. */
  workId: string;
  /** The `workId` that this page has for a visitor who is signed out. That work is taken over. */
  guestWorkId?: string;
  /** Given when nobody is signed in: the way to sign in and come back. */
  signInHref?: string;
  action: SavePreset;
}

export function PresetEditor(props: PresetEditorProps): ReactNode {
  const hydrated = useHydrated();
  // The server cannot know of unsaved work or the fragment, so the editor starts over once it runs in the browser.
  return <Editor key={`${hydrated} ${props.workId}`} {...props} hydrated={hydrated} />;
}

function Editor(props: PresetEditorProps & { hydrated: boolean }): ReactNode {
  const { initial, target, forkOf, workId, guestWorkId, signInHref, action, hydrated } = props;
  const t = useTranslations('presets.editor');
  const sets = useMemo(() => setsWith(props.added), [props.added]);
  const [linked] = useState(() =>
    hydrated && initial.turns.length === 0 ? sourceInFragment(location.hash, sets) : undefined,
  );
  const start = linked
    ? setPoolOptions(initial, DEFAULT_POOL_ID, linked.custom ? [] : [...linked.set.preselected])
    : initial;
  const work = useWork({
    fresh: { preset: start, version: target?.version },
    workId: hydrated ? workId : undefined,
    guestWorkId,
  });
  const { preset, change } = work;
  const visibility = work.visibility ?? props.defaultVisibility ?? 'unlisted';
  const [attempted, setAttempted] = useState(false);
  const [chosenPoolId, setPoolId] = useState<string>();
  const form = useRef<HTMLFieldSetElement>(null);

  // The name is left out, so that typing it restarts neither the stuck check nor the dry run.
  const { pools, turns, limits, clock } = preset;
  const rules = useMemo(() => ({ name: '', pools, turns, limits, clock }), [pools, turns, limits, clock]);
  const checked = useMemo(() => {
    const check = checkPreset(rules);
    return check.ok ? check.preset : undefined;
  }, [rules]);
  const rehearsed = useDeferredValue(checked);
  const stuckCheck = useStuckVerdict(rehearsed);
  const advice = useAdvice(rules, attempted);
  const name = preset.name.trim();
  const { save, saving, notice } = useSave({
    action,
    preset: checked && name ? { ...checked, name } : undefined,
    ...(target ? { target: { id: target.id, version: work.version ?? target.version } } : { visibility, forkOf }),
    onSaved: work.markSaved,
  });

  function submit(): void {
    setAttempted(true);
    if (checked && name) return save();
    requestAnimationFrame(() => form.current?.querySelector<HTMLElement>('[aria-invalid], [data-problem]')?.focus());
  }

  const pool = pools.find(({ id }) => id === chosenPoolId) ?? pools[0];
  if (!pool) return null;

  return (
    <fieldset ref={form} disabled={!hydrated} className="flex min-w-0 flex-col gap-6 **:scroll-mb-40">
      {work.restored && (
        <Notice>
          {t(`restored.${work.restored}`)}{' '}
          <button type="button" className="link" onClick={work.discard}>
            {t('discard')}
          </button>
        </Notice>
      )}
      {!work.kept && <Notice tone="warning">{t('notKept')}</Notice>}
      <div className="grid items-start gap-x-6 gap-y-4 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)]">
        <TextField
          label={t('name')}
          placeholder={t('namePlaceholder')}
          error={attempted && !name && t('nameMissing')}
          maxLength={MAX_NAME_LENGTH}
          value={preset.name}
          onChange={(event) => change({ ...preset, name: event.target.value }, 'name')}
        />
        {!target && !signInHref && <VisibilityChoice value={visibility} onChange={work.setVisibility} />}
      </div>
      <div className="grid items-start gap-6 lg:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] lg:grid-rows-[auto_1fr]">
        <OptionSetsContext value={sets}>
          <OptionsPanel preset={preset} pool={pool} linked={linked} onChoosePool={setPoolId} onChange={change} />
        </OptionSetsContext>
        <div className="flex min-w-0 flex-col gap-6 lg:row-span-2">
          <TurnsPanel preset={preset} poolId={pool.id} advice={advice} onChange={change} />
          {turns.length > 0 && <Rehearsal checked={rehearsed} check={stuckCheck} />}
        </div>
        <div className="flex min-w-0 flex-col gap-6">
          <LimitsPanel preset={preset} onChange={change} />
          <Panel title={t('clock')} description={t('clockDescription')}>
            <ClockFields
              value={clock ?? DEFAULT_CLOCK}
              onChange={(next) => change({ ...preset, clock: next }, 'clock')}
            />
          </Panel>
          {turns.length > 0 && (
            <Panel title={t('inWords')}>
              <FormatInWords preset={preset} />
            </Panel>
          )}
        </div>
      </div>
      <SaveBar
        work={work}
        stuckCheck={checked === rehearsed ? stuckCheck : undefined}
        advice={advice}
        saving={saving}
        signInHref={signInHref}
        onSave={submit}
      >
        {notice}
      </SaveBar>
    </fieldset>
  );
}
