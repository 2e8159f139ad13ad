'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { usePathname, useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { NO_SPOILERS } from '@/lib/tournament/spoilers';

const TABS = [
  { name: 'bracket', path: '', for: 'all' },
  { name: 'entrants', path: '/entrants', for: 'all' },
  { name: 'rules', path: '/rules', for: 'all' },
  { name: 'statistics', path: '/statistics', for: 'spoilt' },
  { name: 'log', path: '/log', for: 'spoilt' },
  { name: 'board', path: '/board', for: 'staff' },
  { name: 'manage', path: '/manage', for: 'managers' },
  { name: 'discord', path: '/discord', for: 'managers' },
] as const;

export function TournamentTabs({
  id,
  isStaff,
  manages,
  isLeague,
}: {
  id: string;
  isStaff: boolean;
  manages: boolean;
  isLeague: boolean;
}): ReactNode {
  const t = useTranslations('tournament.tabs');
  const pathname = usePathname();
  const query = useSearchParams().get('spoilers') === 'hide' ? `?${NO_SPOILERS}` : '';
  const shown = { all: true, spoilt: !query, staff: isStaff, managers: manages };
  return (
    <nav aria-label={t('label')} className="-mt-3 flex flex-wrap border-b">
      {TABS.filter((tab) => shown[tab.for]).map(({ name, path }) => (
        <Link
          key={name}
          href={`/tournament/${id}${path}${query}`}
          prefetch={false}
          aria-current={pathname === `/tournament/${id}${path}` ? 'page' : undefined}
          className="-mb-px border-b-2 border-transparent px-2 py-2.5 font-display text-sm font-bold text-muted -outline-offset-4 hover:text-ink aria-[current]:border-gold aria-[current]:text-gold sm:px-5 sm:tracking-wider"
        >
          {t(name === 'bracket' && isLeague ? 'table' : name)}
        </Link>
      ))}
    </nav>
  );
}
