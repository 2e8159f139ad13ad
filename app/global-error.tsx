'use client';

import { NextIntlClientProvider } from 'next-intl';
import type { ReactNode } from 'react';
import common from '@/messages/en/common.json';
import ErrorPage from './error';
import './globals.css';

/** Stands in for the layout when that fails, so it brings its own document and messages. */
export default function GlobalError({ retry }: { retry: () => void }): ReactNode {
  return (
    <html lang="en-GB">
      <body>
        <title>{common.error.title}</title>
        <NextIntlClientProvider locale="en-GB" timeZone="UTC" messages={{ common }}>
          <main>
            <ErrorPage retry={retry} />
          </main>
        </NextIntlClientProvider>
      </body>
    </html>
  );
}
