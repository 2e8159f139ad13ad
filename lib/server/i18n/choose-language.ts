import { match } from '@formatjs/intl-localematcher';
import { LRUCache } from 'lru-cache';
import Negotiator from 'negotiator';
import { type Language, LANGUAGES, parseLanguage } from '@/lib/i18n/languages';

/** Matching is slow, and no browser lists more that matter. */
const MOST_TAGS = 12;

const OVERLAY = /^\/overlay\/[^/]+\/[^/]+\/?$/;
const DRAFT = /^\/draft\/[^/]+\/?$/;

const nearest = new LRUCache<string, Language | ''>({
  max: 500,
  memoMethod: (tag) => (isTag(tag) && parseLanguage(match([tag], LANGUAGES, 'und'))) || '',
});

function isTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** The nearest of our languages to any in an Accept-Language header, or to a lone tag. */
function nearestLanguage(accepted: string): Language | undefined {
  const asked = new Negotiator({ headers: { 'accept-language': accepted } }).languages();
  // One by one: given them all, the matcher prefers an exact second choice to the nearest of the first.
  return (
    asked
      .slice(0, MOST_TAGS)
      .map((tag) => nearest.memo(tag))
      .find(Boolean) || undefined
  );
}

/** `lng` is the name that i18next reads, and so what links made for Captains Mode would carry. */
function languageInQuery(query: URLSearchParams): Language | undefined {
  return nearestLanguage(query.get('lang') ?? query.get('lng') ?? '');
}

interface Visit {
  /** The path and the query. */
  address: string;
  cookie?: string;
  acceptLanguage: string;
}

/**
 * The address counts only on the pages that go into OBS, which has no cookie. On a draft the cookie still comes first,
 * or the switch in its header would do nothing.
 */
export function chooseLanguage({ address, cookie, acceptLanguage }: Visit): Language {
  const [path = '', query] = address.split('?');
  const named = OVERLAY.test(path) || DRAFT.test(path) ? languageInQuery(new URLSearchParams(query)) : undefined;
  const chosen = parseLanguage(cookie);
  return (OVERLAY.test(path) ? (named ?? chosen) : (chosen ?? named)) ?? nearestLanguage(acceptLanguage) ?? 'en';
}
