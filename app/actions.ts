'use server';

import { cookies } from 'next/headers';
import { LANGUAGE_COOKIE, parseLanguage } from '@/lib/i18n/languages';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A new cookie makes Next render the page again in place, so sockets and unsaved work stay as they are. */
export async function switchLanguage(form: FormData): Promise<void> {
  const language = parseLanguage(form.get('language'));
  if (language) (await cookies()).set(LANGUAGE_COOKIE, language, { sameSite: 'lax', maxAge: YEAR_SECONDS });
}
