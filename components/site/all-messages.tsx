import { NextIntlClientProvider, useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { compileMessages } from '@/lib/i18n/compile-messages';
import { messages } from '@/messages/en';

export default function AllMessages({ children }: { children: ReactNode }): ReactNode {
  return (
    <NextIntlClientProvider locale={useLocale()} messages={compileMessages(messages)}>
      {children}
    </NextIntlClientProvider>
  );
}
