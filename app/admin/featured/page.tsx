import { ArrowDown, ArrowUp, X } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { ActButton } from '@/components/admin/act-button';
import { AdminForm } from '@/components/admin/admin-form';
import { PagedList } from '@/components/admin/paged-list';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/fields';
import { Panel } from '@/components/ui/panel';
import { listFeaturedEntries } from '@/lib/server/admin/featured';
import { requireAdmin } from '@/lib/server/admin/require-admin';
import { services } from '@/lib/server/services';
import { feature, move, unfeature } from '../actions';
import { SectionHeader, titled } from '../section';

export const generateMetadata = titled('featured');

export default async function FeaturedPage(): Promise<ReactNode> {
  await requireAdmin();
  const t = await getTranslations('admin.featured');
  const items = await listFeaturedEntries(services().db);
  return (
    <>
      <SectionHeader section="featured" />
      <Panel>
        <AdminForm action={feature}>
          <TextField name="code" label={t('code')} hint={t('codeHint')} required />
          <Button type="submit" variant="primary" className="self-start">
            {t('add')}
          </Button>
        </AdminForm>
      </Panel>
      <PagedList found={{ items, page: 1, hasMore: false }} empty={t('empty')}>
        {({ id, name, shown }) => (
          <div className="flex items-center gap-1">
            <div className="mr-auto min-w-0">
              <Link href={`/preset/${id}`} prefetch={false} className="link text-base font-semibold">
                {name.trim() || id}
              </Link>
              {!shown && <p className="text-xs text-muted">{t('notShown')}</p>}
            </div>
            {(['up', 'down'] as const).map((way) => (
              <ActButton
                key={way}
                action={move}
                fields={{ id, way }}
                size="icon"
                aria-label={t(way, { name })}
                disabled={items.at(way === 'up' ? 0 : -1)?.id === id}
              >
                {way === 'up' ? <ArrowUp aria-hidden /> : <ArrowDown aria-hidden />}
              </ActButton>
            ))}
            <ActButton
              action={unfeature}
              fields={{ id }}
              size="icon"
              variant="ghost"
              aria-label={t('remove', { name })}
            >
              <X aria-hidden />
            </ActButton>
          </div>
        )}
      </PagedList>
    </>
  );
}
