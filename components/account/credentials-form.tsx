'use client';

import { LoaderCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, startTransition, type SubmitEvent, useActionState, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@/lib/account/credentials';
import type { CredentialsFormState } from '@/lib/account/credentials-form';
import { MAX_NAME_LENGTH } from '@/lib/limits';

const LIMITS = { maxName: MAX_NAME_LENGTH, minPassword: MIN_PASSWORD_LENGTH, maxPassword: MAX_PASSWORD_LENGTH };

export interface CredentialsFormProps {
  purpose: 'signIn' | 'signUp';
  action: (previous: CredentialsFormState, form: FormData) => Promise<CredentialsFormState>;
  /** The path to go to afterwards. */
  next: string;
}

export function CredentialsForm({ purpose, action, next }: CredentialsFormProps): ReactNode {
  const t = useTranslations('account');
  const [state, dispatch, pending] = useActionState(action, { name: '' });
  const form = useRef<HTMLFormElement>(null);
  const isNew = purpose === 'signUp';

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [state]);

  // `action` posts the form until the scripts have loaded. Left to it after that, React would empty the fields.
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    if (!pending) startTransition(() => dispatch(fields));
  }

  return (
    <form ref={form} action={dispatch} onSubmit={submit} noValidate className="flex flex-col gap-5">
      {state.mismatch && (
        // A new element each time, so that a second refusal is announced too.
        <Notice key={String(pending)} tone="error" role={pending ? undefined : 'alert'}>
          {t('mismatch')}
        </Notice>
      )}
      <input type="hidden" name="next" value={next} />
      <TextField
        name="name"
        label={t('name')}
        hint={isNew && t('nameHint')}
        error={state.problems?.name && t(`problems.${state.problems.name}`, LIMITS)}
        defaultValue={state.name}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        required
      />
      <TextField
        name="password"
        type="password"
        label={t('password')}
        hint={isNew && t('passwordHint', LIMITS)}
        error={state.problems?.password && t(`problems.${state.problems.password}`, LIMITS)}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        required
      />
      <Button type="submit" variant="primary" size="lg" aria-disabled={pending}>
        {pending && <LoaderCircle aria-hidden className="animate-spin" />}
        {t(`${purpose}.submit`)}
      </Button>
    </form>
  );
}
