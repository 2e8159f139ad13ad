import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { BracketPicture, DraftPicture, PresetPicture, TetrisPicture } from './job-pictures';

const JOBS = [
  { job: 'preset', href: '/preset/create', Picture: PresetPicture },
  { job: 'draft', href: '/drafts', Picture: DraftPicture },
  { job: 'tournament', href: '/tournaments', Picture: BracketPicture },
  { job: 'tetris', href: '/mods/tetris', Picture: TetrisPicture },
] as const;

export function Jobs(): ReactNode {
  const t = useTranslations('home.jobs');
  return (
    <ul className="grid gap-5 sm:grid-cols-2 xl:grid-cols-4">
      {JOBS.map(({ job, href, Picture }) => (
        <li
          key={job}
          className="group relative overflow-hidden rounded-md border bg-panel shadow-panel outline-offset-2 transition-colors hover:border-gold has-focus-visible:outline-2"
        >
          <div
            aria-hidden
            className="flex h-32 items-center justify-center border-b bg-raised/50 *:shrink-0 sm:*:scale-90 xl:*:scale-85"
          >
            <Picture />
          </div>
          <div className="p-5">
            <h2 className="font-display text-xl font-bold xl:text-lg">
              <Link
                href={href}
                className="flex items-center justify-between gap-2 outline-none after:absolute after:inset-0"
              >
                {t(`${job}.title`)}
                <ArrowRight
                  aria-hidden
                  className="size-5 shrink-0 text-gold transition-transform group-hover:translate-x-1"
                />
              </Link>
            </h2>
            <p className="mt-2 text-sm/6 text-muted">{t(`${job}.text`)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
