import type { ReactNode } from 'react';
import { Crest } from '@/components/site/crest';
import { Page } from '@/components/ui/page';
import { Panel } from '@/components/ui/panel';

interface GatehouseProps {
  title: string;
  lead: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every page on the way into an account. */
export function Gatehouse({ title, lead, footer, children }: GatehouseProps): ReactNode {
  return (
    <Page width="narrow">
      <Panel className="relative mt-8 border-t-2 border-t-gold sm:px-10 sm:pb-10">
        <Crest className="absolute -top-8 left-1/2 h-16 -translate-x-1/2" />
        <h1 className="mt-9 text-center font-display text-3xl font-bold text-balance">{title}</h1>
        <p className="mt-2 mb-6 text-center text-sm text-balance text-muted">{lead}</p>
        {children}
      </Panel>
      {footer && <p className="text-center text-sm text-muted">{footer}</p>}
    </Page>
  );
}
