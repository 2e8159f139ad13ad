import { NextIntlClientProvider, useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import { compileMessages } from '@/lib/i18n/compile-messages';
import { OtherSections } from './other-sections';

/** The namespaces that each section's client components use, as the build found them. Absent in development. */
const NEEDED = process.env.CLIENT_MESSAGES
  ? (JSON.parse(process.env.CLIENT_MESSAGES) as Record<string, string[]>)
  : undefined;

/** For the layout of a folder of `app`, named by `section`: sends its pages only the messages that they can need. */
export function Messages({ section, children }: { section: string; children: ReactNode }): ReactNode {
  const all = useMessages();
  const ready = Object.entries(NEEDED ? compileMessages(all) : all);
  const needed = NEEDED?.[section];
  const messages = Object.fromEntries(ready.filter(([name]) => needed?.includes(name) ?? true));
  return <NextIntlClientProvider messages={messages}>{children}</NextIntlClientProvider>;
}

/** For the root layout's page. A section without `<Messages>` of its own still works: it fetches them all. */
export function PageMessages({ children }: { children: ReactNode }): ReactNode {
  return NEEDED ? <OtherSections served={Object.keys(NEEDED)}>{children}</OtherSections> : children;
}
