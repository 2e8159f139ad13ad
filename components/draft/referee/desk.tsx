import type { ReactNode } from 'react';
import type { DraftView } from '@/lib/draft/view';
import type { DraftClient } from '../draft-client';

export interface DeskProps {
  view: DraftView;
  client: DraftClient;
  live: boolean;
}

/** A row of controls, which rest while there is no connection. */
export function Desk({ label, live, children }: { label: string; live: boolean; children: ReactNode }): ReactNode {
  return (
    <fieldset
      aria-label={label}
      disabled={!live}
      className="flex min-w-0 shrink-0 flex-wrap items-center gap-1.5 rounded-md border border-gold/60 bg-panel px-3 py-1.5 shadow-panel"
    >
      {children}
    </fieldset>
  );
}
