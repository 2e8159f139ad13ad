'use client';

import { Moon, Sun } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { parseTheme, THEME_COOKIE } from './theme';

const YEAR_SECONDS = 365 * 24 * 60 * 60;

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (parseTheme(dataset.theme) ?? system) === 'dark' ? 'light' : 'dark';
  // Switching back to the system's theme means following the system again.
  if (next === system) delete dataset.theme;
  else dataset.theme = next;
  document.cookie = `${THEME_COOKIE}=${next}; path=/; samesite=lax; max-age=${next === system ? 0 : YEAR_SECONDS}`;
}

/** The server cannot know the system's theme, so the style sheet chooses the icon and the label. */
export function ThemeSwitch(): ReactNode {
  const t = useTranslations('common.theme');
  return (
    <button
      type="button"
      onClick={switchTheme}
      className="grid size-9 shrink-0 place-items-center rounded-sm text-muted hover:bg-raised hover:text-ink"
    >
      <span className="dark:hidden">
        <Moon aria-hidden className="size-4.5" />
        <span className="sr-only">{t('toDark')}</span>
      </span>
      <span className="hidden dark:block">
        <Sun aria-hidden className="size-4.5" />
        <span className="sr-only">{t('toLight')}</span>
      </span>
    </button>
  );
}
