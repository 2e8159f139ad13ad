import { clsx } from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';

interface PanelProps extends Omit<ComponentProps<'section'>, 'title'> {
  /** Becomes an `h2` and names the region. */
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
}

export function Panel({ title, description, actions, className, children, ...props }: PanelProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={title ? titleId : undefined}
      className={clsx('min-w-0 rounded-md border bg-panel p-4 shadow-panel sm:p-6', className)}
      {...props}
    >
      {title && (
        <div className="mb-4 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <div className="min-w-0">
            <h2 id={titleId} className="font-display text-lg font-bold tracking-wide">
              {title}
            </h2>
            {description && <p className="mt-1 text-sm text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
