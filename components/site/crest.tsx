import type { ReactNode } from 'react';

/** The site's mark: a gate tower on a shield. */
export function Crest({ className }: { className?: string }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 32 36" className={className}>
      <path d="M1 1h30v16c0 9-7 15-15 18C8 32 1 26 1 17z" className="fill-gilt stroke-gold" />
      <path d="M8 6h4v3h2V6h4v3h2V6h4v6l-2 2v9l1 2h-4v-5a3 3 0 0 0-6 0v5H9l1-2v-9l-2-2z" className="fill-on-gilt" />
    </svg>
  );
}
