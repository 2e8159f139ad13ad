import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ActButton } from '@/components/admin/act-button';
import { AdminForm } from '@/components/admin/admin-form';
import { Button, ButtonLink } from '@/components/ui/button';
import { TextAreaField } from '@/components/ui/fields';
import { Notice } from '@/components/ui/notice';
import { PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { HIDEABLE, publicPath, readTarget, reviewPath } from '@/lib/admin/target';
import { findTarget } from '@/lib/server/admin/find-target';
import { getHiding } from '@/lib/server/admin/hiding';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { hideThing, showThing } from '../../../actions';
import { titled } from '../../../section';
import { Evidence } from './evidence';

export const generateMetadata = titled('hidden');

export default async function ReviewPage(props: { params: Promise<{ kind: string; id: string }> }): Promise<ReactNode> {
  await requireAdmin();
  const { db } = services();
  const target = readTarget(HIDEABLE, await props.params) ?? notFound();
  const { kind, name, ownerId, shown } = (await findTarget(db, target)) ?? notFound();
  const hiding = await getHiding(db, target);
  const t = await getTranslations('admin');
  const opens = kind !== 'picture' && (shown || kind !== 'draft');
  return (
    <>
      <PageHeader
        eyebrow={t(`kinds.${kind}`)}
        title={name}
        actions={
          <>
            {ownerId && <ButtonLink href={reviewPath({ kind: 'user', id: ownerId })}>{t('hidden.owner')}</ButtonLink>}
            {opens && (
              <ButtonLink href={publicPath(target)} prefetch={false}>
                {t('hidden.open')}
              </ButtonLink>
            )}
          </>
        }
      />
      {kind === 'draft' && !shown && !hiding && <Notice>{t('hidden.withTournament')}</Notice>}
      <Panel className="flex flex-col gap-4">
        {hiding ? (
          <>
            <Notice tone="warning" title={t('hidden.isHidden')} className="wrap-anywhere whitespace-pre-line">
              {hiding.reason}
            </Notice>
            <ActButton action={showThing} fields={{ ...target }} size="md">
              {t('hidden.show')}
            </ActButton>
          </>
        ) : (
          <AdminForm action={hideThing} fields={{ ...target }}>
            <p className="text-sm">{t(`hidden.effects.${kind}`)}</p>
            <TextAreaField name="reason" label={t('reason')} hint={t('reasonHint')} rows={2} required />
            <Button type="submit" variant="danger" className="self-start">
              {t('hidden.hide')}
            </Button>
          </AdminForm>
        )}
      </Panel>
      <Evidence {...target} />
    </>
  );
}
