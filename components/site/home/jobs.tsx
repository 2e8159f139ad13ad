import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { DraftPicture, PresetPicture, TetrisPicture } from './job-pictures';

const JOBS = [
  { job: 'preset', href: '/preset/create', Picture: PresetPicture },
  { job: 'draft', href: '/drafts', Picture: DraftPicture },
  { job: 'tetris', href: '/mods/tetris', Picture: TetrisPicture },
] as const;

export function Jobs(): ReactNode {
  const t = useTranslations('home.jobs');
  return (
    <ul className="grid gap-5 max-lg:mx-auto max-lg:max-w-xl lg:grid-cols-3">
      {JOBS.map(({ job, href, Picture }) => (
        <li
          key={job}
          className="group relative overflow-hidden rounded-md border bg-panel shadow-panel outline-offset-2 transition-colors hover:border-gold has-focus-visible:outline-2"
        >
          <div aria-hidden className="grid h-32 place-items-center border-b bg-raised/50">
            <Picture />
          </div>
          <div className="p-5">
            <h2 className="font-display text-xl font-bold">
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
