'use client';

import { type ReactNode, useEffect } from 'react';

const RETRY_MS = 5000;

/** A source that is on air shows no error. It reloads once the site answers, as a failed load would be its last. */
export default function SourceError(): ReactNode {
  useEffect(() => {
    const timer = setInterval(async () => {
      if ((await fetch(location.href).catch(() => null))?.ok) location.reload();
    }, RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return null;
}
