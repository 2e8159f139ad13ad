'use client';

import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState, useTransition, type ReactNode } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';
import { Button, ButtonLink } from '@/components/ui/button';
import { TextAreaField, TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { Panel } from '@/components/ui/panel';
import { accountPageHref } from '@/lib/account/return-path';
import {
  DETAIL_LIMITS,
  readDetails,
  type DetailsOutcome,
  type PresetDetails,
  type TypedDetails,
} from '@/lib/library/details';
import { VisibilityChoice } from './visibility-choice';

interface DetailsFormProps {
  id: string;
  initial: PresetDetails;
  save: (id: string, base: PresetDetails, typed: TypedDetails) => Promise<DetailsOutcome>;
}

type Failure = Exclude<DetailsOutcome, { ok: true }> | { refusal: 'failed' };

const asTyped = (details: PresetDetails): TypedDetails => ({ ...details, tags: details.tags.join(', ') });

export function DetailsForm({ id, initial, save }: DetailsFormProps): ReactNode {
  const t = useTranslations('library.details');
  const router = useRouter();
  const hydrated = useHydrated();
  // Kept as state: a refresh of the page must not pass off newer details as those the edit began from.
  const [base, setBase] = useState(initial);
  const [typed, setTyped] = useState(asTyped(initial));
  const [failure, setFailure] = useState<Failure>();
  const [saving, startSaving] = useTransition();
  const reading = readDetails(typed);
  const problem = reading.ok ? undefined : reading.refusal;

  function saveOver(known: PresetDetails): void {
    if (problem) return;
    startSaving(async () => {
      const outcome = await save(id, known, typed).catch(() => ({ ok: false, refusal: 'failed' }) as const);
      if (outcome.ok) router.push(`/preset/${id}`);
      else setFailure(outcome);
    });
  }

  function startFrom(current: PresetDetails): void {
    setBase(current);
    setTyped(asTyped(current));
    setFailure(undefined);
  }

  const signIn = (text: ReactNode): ReactNode => (
    <a href={accountPageHref('/sign-in', `/preset/${id}`)} target="_blank" className="link">
      {text}
    </a>
  );

  return (
    <Panel>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          saveOver(base);
        }}
      >
        <fieldset disabled={!hydrated} className="flex min-w-0 flex-col gap-5">
          <TextAreaField
            label={t('description')}
            hint={t('descriptionHint')}
            error={problem === 'long-description' && t(problem, DETAIL_LIMITS)}
            rows={5}
            dir="auto"
            value={typed.description}
            onChange={({ target }) => setTyped({ ...typed, description: target.value })}
          />
          <TextField
            label={t('tags')}
            hint={t('tagsHint')}
            error={problem && problem !== 'long-description' && t(problem, DETAIL_LIMITS)}
            autoCapitalize="off"
            value={typed.tags}
            onChange={({ target }) => setTyped({ ...typed, tags: target.value })}
          />
          <VisibilityChoice
            hint={t('visibilityHint')}
            value={typed.visibility}
            onChange={(visibility) => setTyped({ ...typed, visibility })}
          />
          {failure && (
            <Notice tone="error">
              {t.rich(failure.refusal, { ...DETAIL_LIMITS, link: signIn })}
              {failure.refusal === 'changed-elsewhere' && (
                <div className="mt-3 flex flex-wrap gap-2">
                  <Button size="sm" onClick={() => startFrom(failure.current)}>
                    {t('takeTheirs')}
                  </Button>
                  <Button size="sm" onClick={() => saveOver(failure.current)}>
                    {t('keepMine')}
                  </Button>
                </div>
              )}
            </Notice>
          )}
          <div className="flex gap-2">
            <Button type="submit" variant="primary" disabled={saving || problem !== undefined}>
              {t('save')}
            </Button>
            <ButtonLink href={`/preset/${id}`} prefetch={false} variant="ghost">
              {t('cancel')}
            </ButtonLink>
          </div>
        </fieldset>
      </form>
    </Panel>
  );
}
