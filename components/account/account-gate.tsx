import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Crest } from '@/components/site/crest';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { accountPageHref } from '@/lib/account/return-path';
import { CredentialsForm, type CredentialsFormProps } from './credentials-form';

/** The whole of the sign-in or the sign-up page. */
export function AccountGate(props: CredentialsFormProps): ReactNode {
  const t = useTranslations(`account.${props.purpose}`);
  const otherPage = accountPageHref(props.purpose === 'signIn' ? '/sign-up' : '/sign-in', props.next);
  return (
    <Page width="narrow">
      <Panel className="relative mt-8 border-t-2 border-t-gold sm:mt-12 sm:px-10 sm:pb-10">
        <Crest className="absolute -top-8 left-1/2 h-16 -translate-x-1/2" />
        <h1 className="mt-9 text-center font-display text-3xl font-bold">{t('title')}</h1>
        <p className="mt-2 mb-6 text-center text-sm text-balance text-muted">{t('lead')}</p>
        <CredentialsForm {...props} />
      </Panel>
      <p className="text-center text-sm text-muted">
        {t.rich('other', {
          link: (text) => (
            <Link href={otherPage} className="link">
              {text}
            </Link>
          ),
        })}
      </p>
    </Page>
  );
}
