import { clsx } from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';

interface ChipLinksProps {
  label: string;
  chips: { href: string; label: string; current?: boolean }[];
  className?: string;
}

export function ChipLinks({ label, chips, className }: ChipLinksProps): ReactNode {
  return (
    <nav aria-label={label} className={clsx('flex flex-wrap gap-1.5', className)}>
      {chips.map((chip) => (
        <Link
          key={chip.href}
          href={chip.href}
          prefetch={false}
          scroll={chip.href.startsWith('#')}
          aria-current={chip.current ? 'true' : undefined}
          className="rounded-full border border-line-strong/60 px-3 py-1.5 text-sm font-medium text-muted hover:border-gold hover:text-ink aria-[current]:border-gold aria-[current]:bg-gold aria-[current]:text-on-fill"
        >
          {chip.label}
        </Link>
      ))}
    </nav>
  );
}
