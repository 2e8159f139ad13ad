import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';

/** What it holds exists only while it is open, so a long list of forms costs nothing, and each opens afresh. */
export function Disclosure({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <button
        type="button"
        disabled={!useHydrated()}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="group flex w-full items-center gap-3 py-3 text-left font-semibold hover:text-gold"
      >
        <span className="min-w-0 flex-1">{summary}</span>
        <ChevronDown
          aria-hidden
          className="size-4 shrink-0 text-muted transition-transform group-aria-expanded:rotate-180"
        />
      </button>
      {open && <div className="pb-4">{children}</div>}
    </div>
  );
}
