import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  title: ReactNode;
  /** What would be here, and how it gets here. */
  children?: ReactNode;
  action?: ReactNode;
  className?: string;
}

export function EmptyState({ title, children, action, className }: EmptyStateProps): ReactNode {
  return (
    <div
      className={clsx(
        'flex flex-col items-center rounded-md border border-dashed border-line-strong/60 px-6 py-10 text-center',
        className,
      )}
    >
      <svg aria-hidden viewBox="0 0 48 56" className="mb-4 h-14 fill-none stroke-gold stroke-[1.5]">
        <path d="M24 1v4M4 6h40M10 6v46l14-9 14 9V6" strokeLinecap="round" className="fill-gold/10" />
        <path d="m24 16 7 9-7 9-7-9z" strokeDasharray="3 2.7" />
      </svg>
      <p className="font-display text-lg font-bold">{title}</p>
      {children && <div className="mt-1 max-w-md text-sm text-pretty text-muted">{children}</div>}
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
