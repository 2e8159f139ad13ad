import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { PageHeader } from '@/components/ui/page';
import type { SearchParams } from '@/lib/library/library-query';
import { requireAdmin } from '@/lib/server/admin/require-admin';

type Section = 'reports' | 'hidden' | 'accounts' | 'alerts' | 'featured' | 'maintenance' | 'log';

export interface SectionProps {
  searchParams: Promise<SearchParams>;
}

/** Export it as `generateMetadata`. */
export function titled(section: Section): () => Promise<Metadata> {
  return async () => {
    await requireAdmin();
    return { title: (await getTranslations('admin.nav'))(section) };
  };
}

export async function SectionHeader({ section }: { section: Section }): Promise<ReactNode> {
  const t = await getTranslations('admin');
  return <PageHeader title={t(`nav.${section}`)} description={t(`${section}.lead`)} />;
}
