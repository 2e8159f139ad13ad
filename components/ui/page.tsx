import { clsx } from 'clsx';
import type { ReactNode } from 'react';

const WIDTHS = { narrow: 'max-w-lg', normal: 'max-w-6xl', wide: 'max-w-360' };

interface PageProps {
  width?: keyof typeof WIDTHS;
  className?: string;
  children: ReactNode;
}

/** The centred column of an ordinary page. It spaces its children evenly. */
export function Page({ width = 'normal', className, children }: PageProps): ReactNode {
  return (
    <div className={clsx('mx-auto flex w-full flex-col gap-8 px-4 py-8 sm:px-6 sm:py-12', WIDTHS[width], className)}>
      {children}
    </div>
  );
}

interface PageHeaderProps {
  title: ReactNode;
  eyebrow?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function PageHeader({ title, eyebrow, description, actions }: PageHeaderProps): ReactNode {
  return (
    <div>
      <div className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4">
        <div className="min-w-0">
          {eyebrow && <p className="eyebrow mb-2">{eyebrow}</p>}
          <h1 className="font-display text-3xl font-bold text-balance sm:text-4xl">{title}</h1>
          {description && <p className="mt-2 max-w-2xl text-pretty text-muted">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
      </div>
      <div aria-hidden className="mt-5 flex items-center gap-2">
        <span className="size-1.5 rotate-45 bg-gold" />
        <span className="h-px flex-1 bg-linear-to-r from-gold/70 to-transparent" />
      </div>
    </div>
  );
}
