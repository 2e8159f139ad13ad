import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AddOptionForm } from '@/components/admin/catalogue/add-option-form';
import { AddedRow } from '@/components/admin/catalogue/added-row';
import { EmptyState } from '@/components/ui/empty-state';
import { PageHeader } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';
import { builtInLike } from '@/lib/catalog/added-name';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { listAdded } from '@/lib/server/catalog/list-added';
import { services } from '@/lib/server/services';
import { add, setPicture, setRetired } from './actions';

export async function generateMetadata(): Promise<Metadata> {
  await requireAdmin();
  return { title: (await getTranslations('catalogue'))('title') };
}

export default async function CataloguePage(): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('catalogue');
  const added = await listAdded(services().db);
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <Panel title={t('addTitle')}>
        <AddOptionForm add={add} />
      </Panel>
      {added.length === 0 ? (
        <EmptyState title={t('emptyTitle')}>{t('empty')}</EmptyState>
      ) : (
        <Panel title={t('listTitle')} description={t('listHint')}>
          <ul className="divide-y border-t">
            {added.toReversed().map((option) => (
              <AddedRow
                key={option.id}
                added={option}
                builtIn={builtInLike(option) !== undefined}
                setPicture={setPicture}
                setRetired={setRetired}
              />
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
