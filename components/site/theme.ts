export type Theme = 'light' | 'dark';

/** A cookie, so that the server sends each page in the right theme. Without it the system's theme holds. */
export const THEME_COOKIE = 'theme';

export function parseTheme(value: string | undefined): Theme | undefined {
  return value === 'light' || value === 'dark' ? value : undefined;
}
