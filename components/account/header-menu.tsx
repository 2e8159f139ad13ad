'use client';

import type { MouseEvent, ReactNode } from 'react';

/** The header stays as the page changes, so following a link would leave the menu open. */
function closeAfterLink({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest('a')) currentTarget.hidePopover();
}

/** A native popover: it opens without scripts, and closes on Escape or a click outside. */
export function HeaderMenu({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <div
      id={id}
      popover="auto"
      onClick={closeAfterLink}
      className="absolute inset-auto top-13 right-2 w-60 flex-col rounded-md border border-t-2 border-t-gold bg-panel p-1.5 text-ink shadow-panel open:flex sm:right-6"
    >
      {children}
    </div>
  );
}
