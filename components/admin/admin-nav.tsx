'use client';

import { EyeOff, Flag, Hammer, Megaphone, ScrollText, Shapes, Star, Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

/** Each is a folder of `app/admin`, and has a name under `admin.nav` in the messages. */
const SECTIONS = [
  ['reports', Flag],
  ['hidden', EyeOff],
  ['accounts', Users],
  ['alerts', Megaphone],
  ['featured', Star],
  ['catalogue', Shapes],
  ['maintenance', Hammer],
  ['log', ScrollText],
] as const;

export function AdminNav(): ReactNode {
  const t = useTranslations('admin');
  const path = usePathname();
  return (
    <nav
      aria-label={t('title')}
      className="grid grid-cols-2 gap-x-1 max-lg:border-b max-lg:pb-3 sm:grid-cols-4 lg:grid-cols-1 lg:gap-1"
    >
      {SECTIONS.map(([section, Icon]) => (
        <Link
          key={section}
          href={`/admin/${section}`}
          prefetch={false}
          aria-current={path.startsWith(`/admin/${section}`) ? 'page' : undefined}
          className="flex items-center gap-2 rounded-sm border border-transparent px-3 py-1.5 lg:py-2 text-sm font-semibold text-muted hover:bg-raised hover:text-ink aria-[current]:border-gold/50 aria-[current]:bg-panel aria-[current]:text-gold"
        >
          <Icon aria-hidden className="size-4 shrink-0" />
          <span className="min-w-0">{t(`nav.${section}`)}</span>
        </Link>
      ))}
    </nav>
  );
}
