'use client';

import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';

interface NavLinkProps {
  href: string;
  /** How the paths of this part of the site begin. */
  section: string;
  children: ReactNode;
}

export function NavLink({ href, section, children }: NavLinkProps): ReactNode {
  const current = usePathname().startsWith(section);
  return (
    <Link
      href={href}
      prefetch={false}
      aria-current={current ? 'page' : undefined}
      className="flex items-center border-y-2 border-transparent px-1.25 text-[0.8125rem] font-semibold text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-gold aria-[current]:text-gold sm:px-3 sm:font-display sm:text-sm sm:font-bold lg:px-4 sm:tracking-wider"
    >
      {children}
    </Link>
  );
}
