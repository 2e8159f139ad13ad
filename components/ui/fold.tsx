import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface FoldProps {
  title: string;
  /** How things stand, so that it need not be opened to be read. */
  summary: ReactNode;
  children: ReactNode;
}

/** A group of settings that stays closed until it is wanted. */
export function Fold({ title, summary, children }: FoldProps): ReactNode {
  return (
    // A browser cannot show what is wrong with a field that is folded away.
    <details className="group/fold border-t" onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary className="@container flex cursor-pointer list-none items-center gap-3 py-3 [&::-webkit-details-marker]:hidden">
        <span className="flex min-w-0 flex-1 flex-col gap-x-3 @sm:flex-row @sm:flex-wrap @sm:items-baseline">
          <span className="text-sm font-semibold group-has-aria-invalid/fold:text-danger">{title}</span>
          <span className="text-xs text-muted">{summary}</span>
        </span>
        <ChevronDown
          aria-hidden
          className="size-4 shrink-0 text-gold transition-transform group-open/fold:rotate-180"
        />
      </summary>
      <div className="pt-1 pb-5">{children}</div>
    </details>
  );
}
