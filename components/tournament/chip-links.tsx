import { clsx } from 'clsx';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { CHIP } from '@/components/ui/chip';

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
          className={clsx(CHIP, 'shrink-0')}
        >
          {chip.label}
        </Link>
      ))}
    </nav>
  );
}
