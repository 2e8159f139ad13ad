'use client';

import { LoaderCircle } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ComponentProps, createContext, type ReactNode, use, useEffect, useRef } from 'react';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { MAX_API_TOKENS } from '@/lib/account/api-token';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '@/lib/account/credentials';
import type { FormAction, FormState } from '@/lib/account/form-state';
import { MAX_NAME_LENGTH } from '@/lib/limits';
import { useAccountForm } from './use-account-form';

const LIMITS = {
  maxName: MAX_NAME_LENGTH,
  minPassword: MIN_PASSWORD_LENGTH,
  maxPassword: MAX_PASSWORD_LENGTH,
  maxTokens: MAX_API_TOKENS,
};

const Status = createContext<{ state: FormState; pending: boolean }>({ state: {}, pending: false });

/** The answer to the form that the caller is in. */
export function useFormAnswer(): FormState {
  return use(Status).state;
}

interface AccountFormProps {
  action: FormAction;
  /** Sent unseen. */
  fields?: Record<string, string>;
  /** Said when the action succeeds. */
  success?: string;
  className?: string;
  children: ReactNode;
}

export function AccountForm({
  action,
  fields = {},
  success,
  className = 'flex flex-col gap-4',
  children,
}: AccountFormProps): ReactNode {
  const t = useTranslations('account.problems');
  const { state, pending, formProps } = useAccountForm(action);
  const form = useRef<HTMLFormElement>(null);

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus(), [state]);

  return (
    <form ref={form} {...formProps} noValidate className={className}>
      {state.problem && (
        // A new element each time, so that a second refusal is announced too.
        <Notice key={String(pending)} tone="error" role={pending ? undefined : 'alert'} className="w-full">
          {t(state.problem, { ...LIMITS, ...state.limited, address: state.address ?? '' })}
        </Notice>
      )}
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <Status value={{ state, pending }}>{children}</Status>
      {success && state.done && !pending && (
        <Notice tone="success" className="w-full">
          {success}
        </Notice>
      )}
    </form>
  );
}

type FieldProps = ComponentProps<typeof TextField>;

export function NameField({ defaultValue, ...props }: FieldProps): ReactNode {
  const t = useTranslations('account.problems');
  const { name, problems } = useFormAnswer();
  return (
    <TextField
      name="name"
      error={problems?.name && t(problems.name, LIMITS)}
      defaultValue={name ?? defaultValue}
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      required
      {...props}
    />
  );
}

export function PasswordField({ isNew, ...props }: FieldProps & { isNew?: boolean }): ReactNode {
  const t = useTranslations('account');
  const { problems } = useFormAnswer();
  return (
    <TextField
      name="password"
      type="password"
      hint={isNew && t('passwordHint', LIMITS)}
      error={problems?.password && t(`problems.${problems.password}`, LIMITS)}
      autoComplete={isNew ? 'new-password' : 'current-password'}
      required
      {...props}
    />
  );
}

export function SubmitButton({
  icon,
  children,
  ...props
}: ComponentProps<typeof Button> & { icon?: ReactNode }): ReactNode {
  const { pending } = use(Status);
  return (
    <Button type="submit" aria-disabled={pending || undefined} {...props}>
      {pending ? <LoaderCircle aria-hidden className="animate-spin" /> : icon}
      {children}
    </Button>
  );
}
