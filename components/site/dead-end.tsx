import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page';

interface DeadEndProps {
  title: string;
  text: string;
  /** The ways out. */
  children: ReactNode;
}

/** A whole page that says why there is nothing to show, under a split shield. */
export function DeadEnd({ title, text, children }: DeadEndProps): ReactNode {
  return (
    <Page width="narrow" className="items-center text-center sm:mt-12">
      <svg aria-hidden viewBox="-14 -6 128 114" strokeLinejoin="round" className="h-40 stroke-gold stroke-2">
        <path
          d="M8 5q21-3 44-3l-8 22 12 16-12 20 10 14-4 24C26 89 8 73 8 48z"
          transform="rotate(-8 50 100)"
          className="fill-host/25"
        />
        <path
          d="M92 5q-21-3-40-3l-8 22 12 16-12 20 10 14-4 24c24-9 42-25 42-50z"
          transform="rotate(8 50 100) translate(3)"
          className="fill-guest/25"
        />
      </svg>
      <div>
        <h1 className="font-display text-3xl font-bold text-balance sm:text-4xl">{title}</h1>
        <p className="mt-3 text-pretty text-muted">{text}</p>
      </div>
      <div className="flex flex-wrap justify-center gap-3">{children}</div>
    </Page>
  );
}
