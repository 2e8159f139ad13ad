'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

/** The longest delay that a browser's timer takes. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** For a page that time alone will change. `now` is the server's, as the browser's clock may be wrong. */
export function RefreshAt({ time, now }: { time: number; now: number }): null {
  const router = useRouter();
  useEffect(() => {
    const timer = setTimeout(() => router.refresh(), Math.min(time - now + 1000, MAX_DELAY_MS));
    return () => clearTimeout(timer);
  }, [time, now, router]);
  return null;
}
