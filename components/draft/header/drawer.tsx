import { useId, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';

interface DrawerProps {
  id?: string;
  title: string;
  icon: ReactNode;
  /** Shown on the button beside the icon. */
  caption?: string;
  /** Rendered only while the drawer is open. */
  children: ReactNode;
}

/** A toolbar button and the panel that it unfolds. The browser closes it on Escape or a click elsewhere. */
export function Drawer({ id, title, icon, caption, children }: DrawerProps): ReactNode {
  const panelId = useId();
  const [open, setOpen] = useState(false);
  return (
    <div id={id}>
      <Button
        variant="ghost"
        size={caption ? 'sm' : 'icon'}
        title={title}
        aria-label={caption ? `${title}: ${caption}` : title}
        popoverTarget={panelId}
        className="align-middle"
      >
        {icon}
        {caption}
      </Button>
      <section
        id={panelId}
        popover="auto"
        aria-label={title}
        tabIndex={0}
        onToggle={(event) => event.target === event.currentTarget && setOpen(event.newState === 'open')}
        className="fixed top-28 right-3 bottom-auto left-auto max-h-[calc(100dvh-8rem)] w-md max-w-[calc(100vw-1.5rem)] space-y-3 rounded-md border border-gold/60 bg-panel p-4 text-sm text-ink shadow-panel max-sm:top-44 max-sm:max-h-[calc(100dvh-12rem)] lg:right-6"
      >
        {open && <h2 className="font-display text-lg font-bold">{title}</h2>}
        {open && children}
      </section>
    </div>
  );
}
