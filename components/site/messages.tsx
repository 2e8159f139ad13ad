import { type AbstractIntlMessages, NextIntlClientProvider, useMessages } from 'next-intl';
import type { ReactNode } from 'react';
import { compileMessages } from '@/lib/i18n/compile-messages';

/** The namespaces that each section's client components use, as the build found them. Absent in development. */
const NEEDED = process.env.CLIENT_MESSAGES
  ? (JSON.parse(process.env.CLIENT_MESSAGES) as Record<string, string[]>)
  : undefined;

/** The messages that a section's client components can need, as the browser takes them. */
export function sectionMessages(all: Record<string, unknown>, section: string): AbstractIntlMessages {
  const ready = Object.entries(NEEDED ? compileMessages(all) : all);
  const needed = NEEDED?.[section];
  return Object.fromEntries(ready.filter(([name]) => needed?.includes(name) ?? true)) as AbstractIntlMessages;
}

/** For the layout of a folder of `app`, named by `section`: sends its pages only the messages that they can need. */
export function Messages({ section, children }: { section: string; children: ReactNode }): ReactNode {
  return <NextIntlClientProvider messages={sectionMessages(useMessages(), section)}>{children}</NextIntlClientProvider>;
}
