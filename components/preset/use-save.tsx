import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState, useTransition } from 'react';
import { Button } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { MAX_BODY_BYTES } from '@/lib/limits';
import { accountPageHref } from '@/lib/account/return-path';
import { writePreset } from '@/lib/captains-mode/write-preset';
import type { Preset } from '@/lib/preset/preset';
import type { SaveOutcome, SavePreset, SaveRequest } from '@/lib/preset/save-request';

/** Next refuses an action's arguments at 1 MB, without saying why. */
const MAX_REQUEST_BYTES = MAX_BODY_BYTES - 1024;

type Failure = Exclude<SaveOutcome, { ok: true }> | { refusal: 'too-large' | 'failed' };

interface SaveOptions extends Omit<SaveRequest, 'json'> {
  action: SavePreset;
  /** Absent while there is nothing fit to save. */
  preset: Preset | undefined;
  onSaved?: () => void;
}

/** Opens in a new tab, so that the work on this page stays as it is. */
export function signInLink(text: ReactNode): ReactNode {
  return (
    <a href={accountPageHref('/sign-in', '/presets')} target="_blank" className="link">
      {text}
    </a>
  );
}

/** Saves a preset and opens its page. `notice` says why not, and offers the ways on. */
export function useSave({ action, preset, target, onSaved, ...chosen }: SaveOptions): {
  save: () => void;
  saving: boolean;
  notice: ReactNode;
} {
  const t = useTranslations('presets.save');
  const router = useRouter();
  const [saving, startSaving] = useTransition();
  const [failure, setFailure] = useState<Failure>();

  function saveTo(destination: SaveRequest['target']): void {
    if (!preset || saving) return;
    // Work that is set aside after a clash must not show more of a private preset than its owner chose to.
    const details = target && !destination ? ({ visibility: 'private' } as const) : chosen;
    const request = { json: JSON.stringify(writePreset(preset)), target: destination, ...details };
    if (new Blob([JSON.stringify(request)]).size > MAX_REQUEST_BYTES) return setFailure({ refusal: 'too-large' });
    setFailure(undefined);
    startSaving(async () => {
      const outcome = await action(request).catch(() => ({ ok: false, refusal: 'failed' }) as const);
      if (!outcome.ok) return setFailure(outcome);
      onSaved?.();
      startSaving(() => router.push(`/preset/${outcome.id}`));
    });
  }

  const savedLink = (text: ReactNode): ReactNode => (
    <a href={`/preset/${target?.id}`} target="_blank" className="link">
      {text}
    </a>
  );
  const notice = failure && (
    <Notice tone="error">
      {t.rich(failure.refusal, { ...('limited' in failure && failure.limited), link: signInLink, saved: savedLink })}
      {target && (failure.refusal === 'changed-elsewhere' || failure.refusal === 'not-found') && (
        <div className="mt-3 flex flex-wrap gap-2">
          <Button size="sm" onClick={() => saveTo(undefined)}>
            {t('asNew')}
          </Button>
          {failure.refusal === 'changed-elsewhere' && (
            <Button size="sm" onClick={() => saveTo({ id: target.id, version: failure.version })}>
              {t('anyway')}
            </Button>
          )}
        </div>
      )}
    </Notice>
  );
  return { save: () => saveTo(target), saving, notice };
}
