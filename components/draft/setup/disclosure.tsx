import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface DisclosureProps {
  title: string;
  /** How things stand, so that it need not be opened to be read. */
  state: ReactNode;
  children: ReactNode;
}

export function Disclosure({ title, state, children }: DisclosureProps): ReactNode {
  return (
    // A browser cannot show what is wrong with a field that is folded away.
    <details className="group" onInvalid={({ currentTarget }) => (currentTarget.open = true)}>
      <summary className="flex cursor-pointer list-none items-center gap-3 py-2.5">
        <span className="min-w-0 flex-1">
          <span className="block text-sm font-semibold">{title}</span>
          <span className="block text-xs text-muted">{state}</span>
        </span>
        <ChevronDown aria-hidden className="size-4 shrink-0 text-muted transition-transform group-open:rotate-180" />
      </summary>
      <div className="pt-1 pb-4">{children}</div>
    </details>
  );
}
