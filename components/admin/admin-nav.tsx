'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

/** Each is a folder of `app/admin`, and has a name under `admin.nav` in the messages. */
const SECTIONS = ['reports', 'hidden', 'accounts', 'alerts', 'featured', 'catalogue', 'maintenance', 'log'] as const;

export function AdminNav(): ReactNode {
  const t = useTranslations('admin');
  const path = usePathname();
  return (
    <nav aria-label={t('title')} className="flex flex-wrap gap-1 lg:flex-col">
      {SECTIONS.map((section) => (
        <Link
          key={section}
          href={`/admin/${section}`}
          prefetch={false}
          aria-current={path.startsWith(`/admin/${section}`) ? 'page' : undefined}
          className="rounded-sm border border-transparent px-3 py-2 text-sm font-semibold text-muted hover:bg-raised hover:text-ink aria-[current]:border-gold/50 aria-[current]:bg-panel aria-[current]:text-gold"
        >
          {t(`nav.${section}`)}
        </Link>
      ))}
    </nav>
  );
}
