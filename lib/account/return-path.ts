const DEFAULT_RETURN_PATH = '/presets';
const ANY_ORIGIN = 'http://site.invalid';

/** Returning to one of these would go round in a circle, or show no page. */
const DEAD_ENDS = /^\/(sign-in|sign-up|api)(\/|$)/;

/** Where to go after signing in: the `next` parameter, if a browser would read it as a page of this site. */
export function returnPath(next: unknown): string {
  if (typeof next !== 'string' || !next.startsWith('/')) return DEFAULT_RETURN_PATH;
  try {
    const { origin, pathname, search, hash } = new URL(next, ANY_ORIGIN);
    // "/.//host" stays on this site, but tidies to "//host", which does not.
    const leavesSite = origin !== ANY_ORIGIN || pathname.startsWith('//');
    return leavesSite || DEAD_ENDS.test(pathname) ? DEFAULT_RETURN_PATH : pathname + search + hash;
  } catch {
    return DEFAULT_RETURN_PATH;
  }
}

/** The address of a page on the way in that leads back to `returnTo`. */
export function accountPageHref(page: '/sign-in' | '/sign-up' | '/account/recovery-code', returnTo: string): string {
  const next = returnPath(returnTo);
  return next === DEFAULT_RETURN_PATH ? page : `${page}?${new URLSearchParams({ next })}`;
}
