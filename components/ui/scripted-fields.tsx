import type { ReactNode } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';

/** Disables fields whose values React holds until it has taken over. It takes no part in the layout. */
export function ScriptedFields({ children }: { children: ReactNode }): ReactNode {
  return (
    <fieldset disabled={!useHydrated()} className="contents">
      {children}
    </fieldset>
  );
}
