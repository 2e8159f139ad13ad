import { clsx } from 'clsx';
import type { ReactNode } from 'react';

interface RequestFormProps {
  /** Disables every control, as what is typed before the scripts run would be lost. */
  busy: boolean;
  onSubmit: () => void;
  label?: string;
  className?: string;
  children: ReactNode;
}

export function RequestForm({ busy, onSubmit, label, className, children }: RequestFormProps): ReactNode {
  return (
    <form
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      <fieldset disabled={busy} className={clsx('min-w-0', className ?? 'grid gap-4')}>
        {children}
      </fieldset>
    </form>
  );
}
