'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useAccountForm } from '@/components/account/use-account-form';
import { CopyField } from '@/components/ui/copy-field';
import { Notice } from '@/components/ui/notice';
import { ADMIN_LIMITS, type AdminAction } from '@/lib/admin/problem';

interface AdminFormProps {
  action: AdminAction;
  /** Sent unseen. */
  fields?: Record<string, string | number>;
  /** Shown in place of the form once it has succeeded. */
  afterwards?: ReactNode;
  onReset?: () => void;
  className?: string;
  children: ReactNode;
}

/** Keeps what was typed when it is refused, and says why. */
export function AdminForm(props: AdminFormProps): ReactNode {
  const { action, fields = {}, afterwards, onReset, className = 'flex flex-col gap-4', children } = props;
  const t = useTranslations('admin');
  const { state, pending, formProps } = useAccountForm(action);
  if (afterwards && state.done) return afterwards;
  return (
    <form {...formProps} onReset={onReset} aria-busy={pending} className={className}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
      {state.problem && !pending && (
        <Notice tone="error" className="w-full">
          {t(`problems.${state.problem}`, { ...ADMIN_LIMITS, ...state.limited })}
        </Notice>
      )}
      {state.link && (
        <CopyField
          label={t('accounts.link')}
          hint={t('accounts.linkHint', ADMIN_LIMITS)}
          value={state.link}
          className="w-full"
        />
      )}
    </form>
  );
}
