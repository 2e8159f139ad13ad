'use client';

import { clsx } from 'clsx';
import type { MouseEvent, ReactNode } from 'react';

/** The header stays as the page changes, so following a link or choosing a value would leave the menu open. */
function closeAfterChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (target instanceof Element && target.closest('a, button[value]')) currentTarget.hidePopover();
}

interface HeaderMenuProps {
  id: string;
  className?: string;
  children: ReactNode;
}

/** A native popover: it opens without scripts, and closes on Escape or a click outside. */
export function HeaderMenu({ id, className, children }: HeaderMenuProps): ReactNode {
  return (
    <div
      id={id}
      popover="auto"
      onClick={closeAfterChoice}
      className={clsx(
        'absolute inset-auto top-13 right-2 w-60 flex-col rounded-md border border-t-2 border-t-gold bg-panel p-1.5 text-ink shadow-panel open:flex sm:right-6',
        className,
      )}
    >
      {children}
    </div>
  );
}
