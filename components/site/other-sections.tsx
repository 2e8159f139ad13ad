'use client';

import { useSelectedLayoutSegment } from 'next/navigation';
import { lazy, type ReactNode } from 'react';

const AllMessages = lazy(() => import('./all-messages'));

/** Holds a page back until every message has come, unless its section is among those that bring their own. */
export function OtherSections({ served, children }: { served: string[]; children: ReactNode }): ReactNode {
  return served.includes(useSelectedLayoutSegment() ?? '') ? children : <AllMessages>{children}</AllMessages>;
}
