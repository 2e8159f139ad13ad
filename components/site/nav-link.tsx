'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

export function NavLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const current = `${usePathname()}/`.startsWith(`${href}/`);
  return (
    <Link
      href={href}
      aria-current={current ? 'page' : undefined}
      className="flex items-center border-y-2 border-transparent px-1.5 font-display text-[0.8125rem] font-bold text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-gold aria-[current]:text-gold sm:px-4 sm:text-sm sm:tracking-wider"
    >
      {children}
    </Link>
  );
}
