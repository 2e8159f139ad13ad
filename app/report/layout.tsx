import type { ReactNode } from 'react';
import { Messages } from '@/components/site/messages';

export default function Layout({ children }: { children: ReactNode }): ReactNode {
  return <Messages section="report">{children}</Messages>;
}
