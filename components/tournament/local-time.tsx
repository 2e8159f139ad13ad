'use client';

import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { useHydrated } from '@/components/preset/use-hydrated';

const STYLES = {
  short: { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' },
  full: { weekday: 'short', day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit', timeZoneName: 'short' },
} as const;

const formats = new Map<string, Intl.DateTimeFormat>();

/** In the viewer's own time zone. The server does not know it, and writes UTC, named as such. */
export function LocalTime({ time, style = 'full' }: { time: number; style?: keyof typeof STYLES }): ReactNode {
  const locale = useLocale();
  const hydrated = useHydrated();
  const key = `${locale} ${style} ${hydrated}`;
  const zone = hydrated ? {} : ({ timeZone: 'UTC', timeZoneName: 'short' } as const);
  // Making a format takes far longer than using one, and a bracket shows many times.
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, { ...STYLES[style], ...zone });
  formats.set(key, format);
  return (
    <time key={key} dateTime={new Date(time).toISOString()} suppressHydrationWarning>
      {format.format(time)}
    </time>
  );
}
