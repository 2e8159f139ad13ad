import type { ReactNode } from 'react';

export function KeyCap({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd className="inline-block min-w-6 rounded-sm border border-b-2 border-line-strong bg-raised px-1.5 text-center font-sans text-xs/5 font-semibold whitespace-nowrap text-ink">
      {children}
    </kbd>
  );
}
