import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { UserArms } from '@/components/account/user-arms';
import { ActButton } from '@/components/admin/act-button';
import { AdminForm } from '@/components/admin/admin-form';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { profileHref } from '@/lib/account/profile-href';
import type { ListedAccount } from '@/lib/server/admin/accounts';
import { issueResetLink, lift, suspend } from '../actions';

export function AccountRow({ account, open }: { account: ListedAccount; open: boolean }): ReactNode {
  const t = useTranslations('admin');
  const { id, name, admin, suspension, createdAt } = account;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <UserArms user={account} className="size-7" />
        <bdi className="text-base font-semibold">
          {suspension ? (
            name
          ) : (
            <Link href={profileHref(account)} prefetch={false} className="link">
              {name}
            </Link>
          )}
        </bdi>
        {admin && <span className="eyebrow">{t('accounts.administrator')}</span>}
        <span className="ml-auto text-xs text-muted">{t('accounts.joined', { date: createdAt })}</span>
      </div>
      {suspension && (
        <>
          <Notice tone="warning" title={t('accounts.suspended')}>
            {suspension}
          </Notice>
          <ActButton action={lift} fields={{ id }}>
            {t('accounts.lift')}
          </ActButton>
        </>
      )}
      {!suspension && !admin && (
        <details open={open}>
          <summary className="cursor-pointer py-1 text-muted hover:text-ink">{t('accounts.acts')}</summary>
          <div className="mt-3 flex flex-col gap-5">
            <ActButton action={issueResetLink} fields={{ id }} size="md">
              {t('accounts.makeLink')}
            </ActButton>
            <AdminForm action={suspend} fields={{ id }} className="flex flex-col items-start gap-3 border-t pt-4">
              <TextField name="reason" label={t('reason')} hint={t('reasonHint')} required className="w-full" />
              <Button type="submit" variant="danger">
                {t('accounts.suspend')}
              </Button>
            </AdminForm>
          </div>
        </details>
      )}
    </>
  );
}
